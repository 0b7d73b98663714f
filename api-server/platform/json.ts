/** Undefined for what is not JSON. Bytes are UTF-8, with or without a byte order mark. */
export function jsonIn(content: string | Uint8Array): unknown {
  try {
    return JSON.parse(typeof content === 'string' ? content : new TextDecoder().decode(content))
  } catch {
    return undefined
  }
}
