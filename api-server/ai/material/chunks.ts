// Shares a text out among questions, so that they cover all of it and each prompt fits a context of 4,096 tokens.

import { lengthOf } from '#schema/ai/text-room.ts'

const LONGEST = 3000
const SHORTEST = 300

export interface Chunk {
  text: string
  /** How many questions are to come from it. */
  count: number
}

/** Lines; and sentences, or pieces of them, where a line is long. */
const piecesOf = (text: string): string[] =>
  text.match(/[^\n]{1,400}(?:\n+|$)|[^\n]{1,400}(?:[.!?…] |[。！？])|[^\n]{1,400} |[^\n]{1,400}/gu) ?? []

export function chunksFor(text: string, questions: number): Chunk[] {
  const total = lengthOf(text)
  const count = Math.max(1, Math.min(questions, Math.floor(total / SHORTEST)))
  const shares = Array.from({ length: count }, () => '')
  let offset = 0
  for (const piece of piecesOf(text)) {
    const length = lengthOf(piece)
    const place = ((offset + length / 2) / total) * count
    const at = Math.min(count - 1, Math.floor(place))
    // Of a share that is too long, the middle: a book starts with its title page and ends with its index.
    if (Math.abs(place - at - 0.5) * (total / count) <= LONGEST / 2) shares[at] += piece
    offset += length
  }
  const texts = shares.map((share) => share.trim()).filter(Boolean)
  return texts.map((share, at) => ({
    text: share,
    count: Math.floor(((at + 1) * questions) / texts.length) - Math.floor((at * questions) / texts.length),
  }))
}
