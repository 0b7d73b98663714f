/** About how many letters a text is as wide as. A formula's commands and braces take little room. */
export const shownLength = (text: string): number =>
  (text.includes('$') ? text.replace(/\\[a-z]+/gi, 'x').replace(/[${}^_]/g, '') : text).length
