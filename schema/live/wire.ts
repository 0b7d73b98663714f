import * as encoding from 'lib0/encoding'
import type { ClientMessage, ServerMessage } from './messages.ts'

/** A frame's first byte. 0 to 3 belong to y-websocket. */
export const FRAME = { sync: 0, awareness: 1, json: 100 } as const

/** WebSocket close codes. After any other code, a client connects again. */
export const CLOSE = {
  bad_message: 4400,
  token_expired: 4401,
  forbidden: 4403,
  not_found: 4404,
  already_connected: 4409,
  too_many_attempts: 4429,
} as const

export type CloseCause = keyof typeof CLOSE

/** The longest that a client waits between two attempts to connect. */
export const MAX_RECONNECT_DELAY_MS = 2000

/** A `react` message names one by its index: only add to the end. */
export const REACTIONS = ['👍', '❤️', '😂', '😮', '🤔', '👏'] as const

export const isSessionCode = (code: string): boolean => /^\d{6,9}$/.test(code)

export function jsonFrame(message: ClientMessage | ServerMessage): Uint8Array<ArrayBuffer> {
  return encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, FRAME.json)
    encoding.writeVarString(encoder, JSON.stringify(message))
  })
}
