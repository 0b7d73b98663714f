import type { Language } from '#schema/language.ts'

/** Picks one of two wordings. A deck holds both side by side, so that it has one structure in each language. */
export type Say = <Wording>(ru: Wording, en: Wording) => Wording

export function sayIn(language: Language): Say {
  return (ru, en) => ({ ru, en })[language]
}
