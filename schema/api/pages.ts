/** The HTML entry that serves a URL. Phones have their own, which loads a fraction of the app. */
export function entryPageOf(url: string): 'phone.html' | 'index.html' {
  return /^\/(join|presentation)([/?]|$)/.test(url) ? 'phone.html' : 'index.html'
}
