import { PLAYER_ORIGINS } from '#schema/elements/video/hosts.ts'

/** For all that is not a page. The service worker lives under it, and has to fetch. */
export const BASE_POLICY = {
  'default-src': ["'none'"],
  'connect-src': ["'self'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
}

/** No script but the server's own files, and no style sheet but those and the ones that carry `nonce`. */
export function pagePolicy(nonce: string, host: string, mayBeFramed: boolean): string {
  // Safari before 15.4 does not count a socket to this server as 'self'.
  const sockets = /^[a-z\d.-]+(:\d+)?$/i.test(host) ? [`ws://${host}`, `wss://${host}`] : []
  const directives = {
    ...BASE_POLICY,
    'connect-src': ["'self'", ...sockets],
    'script-src': ["'self'"],
    'style-src': ["'self'", `'nonce-${nonce}'`],
    // Text that is pasted from another program has its bold and its colours in `style` attributes.
    'style-src-attr': ["'unsafe-inline'"],
    'font-src': ["'self'"],
    'img-src': ["'self'", 'data:', 'blob:'],
    'frame-src': PLAYER_ORIGINS,
  }
  return Object.entries(directives)
    .filter(([name]) => !(mayBeFramed && name === 'frame-ancestors'))
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join(';')
}
