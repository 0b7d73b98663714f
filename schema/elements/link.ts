import { LIMITS } from '../plans/limits.ts'

const SAFE_SCHEMES = ['http:', 'https:', 'mailto:', 'tel:']

/** A link as a person types it, as a full URL. Null if it is none, or has a scheme that could run code. */
export function parseUrl(typed: string): URL | null {
  const text = typed.trim()
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+(\/|$))/i.test(text) || /^tel:/i.test(text)
  const isMail = /^[^\s@/]+@[^\s@/]+$/.test(text)
  const full = hasScheme ? text : isMail ? `mailto:${text}` : `https://${text.replace(/^\/\//, '')}`
  try {
    const url = new URL(full)
    const isComplete = hasScheme || isMail || url.hostname.includes('.')
    const isSafe = SAFE_SCHEMES.includes(url.protocol) && !url.username
    return isComplete && isSafe && url.href.length <= LIMITS.urlLength ? url : null
  } catch {
    return null
  }
}

export const safeUrl = (typed: string): string | null => parseUrl(typed)?.href ?? null

/** Whether a URL is a web address on one of these domains, or on a subdomain. */
export function isOn({ protocol, hostname }: URL, domains: readonly string[]): boolean {
  return protocol.startsWith('http') && domains.some((domain) => `.${hostname}`.endsWith(`.${domain}`))
}
