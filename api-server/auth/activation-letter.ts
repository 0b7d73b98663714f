import type { Language } from '#schema/language.ts'
import type { Letter } from '../platform/mail.ts'

// The name typed at sign-up is left out: anyone can type one, and have it mailed to a stranger.
const TEXTS = {
  ru: (link: string) => ({
    subject: 'Завершите регистрацию в Ростре',
    text: `Здравствуйте!\n\nЧтобы завершить регистрацию в Ростре, откройте ссылку и задайте пароль:\n\n${link}\n\nСсылка действует сутки. Если вы не регистрировались, просто удалите это письмо.\n`,
  }),
  en: (link: string) => ({
    subject: 'Finish signing up for Rostra',
    text: `Hello!\n\nTo finish signing up for Rostra, open this link and choose a password:\n\n${link}\n\nThe link works for one day. If you did not sign up, just delete this e-mail.\n`,
  }),
} satisfies Record<Language, unknown>

export function activationLetter(to: string, language: Language, link: string): Letter {
  return { to, ...TEXTS[language](link) }
}
