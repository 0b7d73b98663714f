/** The HTML entry that serves a URL. Phones have their own, which loads a fraction of the app. */
export function entryPageOf(url: string): 'phone.html' | 'index.html' {
  // Only the app can propose a plan, and a link to one may be any address but a frame's.
  if (/[?&]id_tariff=[67](&|$)/.test(url) && !isEmbedPage(url)) return 'index.html'
  return /^\/(join|presentation|embed)([/?]|$)/.test(url) ? 'phone.html' : 'index.html'
}

/** The only pages that another site may put in a frame. */
export const isEmbedPage = (url: string): boolean => /^\/embed\/\d+\/?(\?|$)/.test(url)

/** Stands in the built pages where the server puts each reply's own nonce for style sheets. */
export const NONCE_MARK = '__NONCE__'
