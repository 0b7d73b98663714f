import type { Language } from '#schema/language.ts'
import { letterTo } from '../platform/letter.ts'
import type { Letter } from '../platform/mail.ts'

// The name typed at sign-up is left out: anyone can type one, and have it mailed to a stranger.
const TEXTS = {
  ru: (link: string) => ({
    subject: 'Завершите регистрацию в Ростре',
    paragraphs: [
      'Чтобы завершить регистрацию в Ростре, откройте ссылку и задайте пароль:',
      link,
      'Ссылка действует сутки. Если вы не регистрировались, просто удалите это письмо.',
    ],
  }),
  en: (link: string) => ({
    subject: 'Finish signing up for Rostra',
    paragraphs: [
      'To finish signing up for Rostra, open this link and choose a password:',
      link,
      'The link works for one day. If you did not sign up, just delete this e-mail.',
    ],
  }),
} satisfies Record<Language, unknown>

export function activationLetter(to: string, language: Language, link: string): Letter {
  return letterTo(to, language, TEXTS[language](link))
}
