import type { Language } from '#schema/language.ts'

/** Picks one of two wordings. A deck holds both side by side, so that it has one structure in each language. */
export type Say = <Wording>(ru: Wording, en: Wording) => Wording

export function sayIn(language: Language): Say {
  return (ru, en) => ({ ru, en })[language]
}

/** No line starts with a dash, ends with a short Russian preposition, or breaks inside a number. */
export const typeset = (text: string): string =>
  text
    .replace(/ (?=—)|(?<=\d) (?=\d{3}|[₽°])/g, '\u00a0')
    .replace(/(?<=(?:^|[\s«])(?:[авикосуя]|во|до|за|из|на|не|об|от|по|со)) /gi, '\u00a0')
