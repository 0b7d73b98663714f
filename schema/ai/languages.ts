import type { Language } from '../language.ts'

/** What AI may write in. Only scripts that the bundled fonts cover are here, since a PDF has no other fonts. */
// biome-ignore format: by script
export const AI_LANGUAGES = [
  'ru', 'en',
  'ba', 'be', 'bg', 'ce', 'cv', 'kk', 'ky', 'mk', 'mn', 'os', 'sah', 'sr', 'tg', 'tt', 'udm', 'uk',
  'af', 'az', 'bs', 'ca', 'ceb', 'cs', 'cy', 'da', 'de', 'eo', 'es', 'et', 'eu', 'fi', 'fil', 'fr', 'ga', 'gd', 'gl',
  'ha', 'hr', 'ht', 'hu', 'id', 'is', 'it', 'jv', 'ku', 'la', 'lb', 'lt', 'lv', 'mg', 'mi', 'ms', 'mt', 'nl', 'no', 'pl',
  'pt', 'ro', 'sk', 'sl', 'so', 'sq', 'su', 'sv', 'sw', 'tk', 'tr', 'uz', 'vi', 'xh', 'yo', 'zu',
  'el', 'hy', 'ka', 'hi', 'mr', 'ne', 'th', 'ja', 'ko', 'zh', 'zh-Hant',
  'ar', 'fa', 'he', 'ps', 'ur', 'yi',
] as const

export type AiLanguage = (typeof AI_LANGUAGES)[number]

const RIGHT_TO_LEFT: readonly string[] = ['ar', 'fa', 'he', 'ps', 'ur', 'yi']

export const isRightToLeft = (code: string): boolean => RIGHT_TO_LEFT.includes(code)

export function languageName(code: AiLanguage, reader: Language): string {
  const name = new Intl.DisplayNames(reader, { type: 'language' }).of(code) ?? code
  return name.charAt(0).toUpperCase() + name.slice(1)
}

/** From a code such as `de` or `ru-RU`, in any case. */
export function aiLanguageOf(code: string): AiLanguage | undefined {
  const wanted = code.trim().toLowerCase().replace('_', '-')
  const named = (tag?: string) => AI_LANGUAGES.find((each) => each.toLowerCase() === tag)
  return named(wanted) ?? named(wanted.split('-')[0])
}
