/** A session's code in threes, as people read it aloud. */
export const spacedCode = (code: string): string => code.replace(/(\d{3})(?=\d)/g, '$1 ')

/** What to type into a phone's address bar to reach the page that asks for a code. */
export function joinAddress(link: string): string {
  return `${new URL(link).host}/join`
}
