// What the writer and the reader agree on. `docs/formats/deck-file.md` is the reference. Every later release has to
// open these files: add fields, and never rename one or change what it means.
import { LIMITS } from '#schema/plans/limits.ts'

export const FORMAT = 'rostra-deck'
/** Rises only with a change that an older reader would get wrong. A new field or type is none. */
export const VERSION = 1

export const MANIFEST = 'deck.json'
export const PICTURES = 'pictures/'

const [QUOTE, BACKSLASH, COMMA, ...BRACKETS] = Buffer.from('"\\,[{]}')
const [OPENING, CLOSING] = [BRACKETS.slice(0, 2), BRACKETS.slice(2)]

/** About how many values JSON holds, which is what parsing it costs. Infinity, if it is nested too deep. */
function countValues(json: Uint8Array): number {
  let [depth, values, inString] = [0, 0, false]
  for (let at = 0; at < json.length; at++) {
    const byte = json[at] ?? 0
    if (byte === QUOTE) inString = !inString
    else if (inString) at += byte === BACKSLASH ? 1 : 0
    else if (byte === COMMA) values++
    else if (CLOSING.includes(byte)) depth--
    else if (OPENING.includes(byte)) {
      values++
      if (++depth > LIMITS.deckJsonDepth) return Number.POSITIVE_INFINITY
    }
  }
  return values
}

export const isWithinLimits = (json: Uint8Array): boolean =>
  json.length <= LIMITS.deckJsonBytes && countValues(json) <= LIMITS.deckJsonValues
