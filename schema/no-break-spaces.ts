/** No line starts with a dash, ends with a short Russian preposition, or breaks inside a number. */
export const withNoBreakSpaces = (text: string): string =>
  text
    .replace(/ (?=—)|(?<=\d) (?=\d{3}|[₽°])/g, '\u00a0')
    .replace(/(?<=(?:^|[\s«])(?:[авикосуя]|во|до|за|из|на|не|об|от|по|со)) /gi, '\u00a0')
