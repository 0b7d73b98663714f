import type { Language } from '#schema/language.ts'
import type { Letter } from './mail.ts'

const GREETINGS = { ru: 'Здравствуйте!', en: 'Hello!' } satisfies Record<Language, string>

interface Wording {
  subject: string
  paragraphs: readonly string[]
}

/** Every letter opens with the same greeting. */
export const letterTo = (to: string, language: Language, { subject, paragraphs }: Wording): Letter => ({
  to,
  subject,
  text: `${[GREETINGS[language], ...paragraphs].join('\n\n')}\n`,
})
