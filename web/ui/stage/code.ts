/** A session's code in threes, and a group's in fours, as people read them aloud. */
export const spacedCode = (code: string): string =>
  code.replace(code.length % 4 === 0 ? /(\d{4})(?=\d)/g : /(\d{3})(?=\d)/g, '$1 ')

/** What to type into a phone's address bar to reach the page that asks for a code. */
export function joinAddress(link: string): string {
  return `${new URL(link).host}/join`
}
