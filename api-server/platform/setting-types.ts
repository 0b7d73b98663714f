// The forms that settings take. Each error completes a sentence that starts with the setting's name.

import { z } from 'zod'

export const url = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be a URL such as ${example}` })

export const oneOf = <const Values extends [string, ...string[]]>(...values: Values) =>
  z.enum(values, { error: `must be one of: ${values.join(', ')}` })

/** An outside service's address, to which paths are added. */
export const serviceUrl = (example: string) =>
  url(/^https?$/, example).transform((text) => text.replace(/\/+$/, ''))

export const service = (address: string) => serviceUrl(address).default(address)

export function number(min: number, max: number) {
  const error = `must be a number from ${min} to ${max}`
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error))
}

export const key = z.string().regex(/^[!-~]+$/, 'must be one word of Latin letters, digits and signs')
export const host = z.string().regex(/^[\w.:-]+$/, 'must be an IP address or a host name')

/** A list's entries, between commas, semicolons or spaces. */
export const entriesOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean)
