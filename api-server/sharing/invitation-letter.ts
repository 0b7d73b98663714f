import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { letterTo } from '../platform/letter.ts'
import type { Letter } from '../platform/mail.ts'

// Nothing that the sender can type is in it, or anyone could have any text mailed to a stranger.
const TEXTS = {
  ru: (from: string, link: string) => ({
    subject: 'Вас приглашают в презентацию в Ростре',
    paragraphs: [
      `${from} приглашает вас в презентацию в Ростре. Откройте ссылку и войдите или зарегистрируйтесь:`,
      link,
      `Ссылка действует ${LIMITS.invitationDays} дней и только для одного человека.`,
    ],
  }),
  en: (from: string, link: string) => ({
    subject: 'You are invited to a presentation in Rostra',
    paragraphs: [
      `${from} invites you to a presentation in Rostra. Open this link, then sign in or sign up:`,
      link,
      `The link works for ${LIMITS.invitationDays} days, and for one person.`,
    ],
  }),
} satisfies Record<Language, unknown>

export function invitationLetter(
  to: string,
  sender: { email: string; language: Language },
  link: string,
): Letter {
  return letterTo(to, sender.language, TEXTS[sender.language](sender.email, link))
}
