import { jsonrepair } from 'jsonrepair'

/** A reply that cannot be used. Its message tells the model what to do about it. */
export class Unfit extends Error {}

/** Mending takes quadratic time, and no reply that was asked for is longer. */
const LONGEST_MENDED = 16_000

const closers = (text: string) => text.match(/[}\]]/g)?.length ?? 0

/** The object in a reply, whatever stands around it. Slips of syntax are mended; an object that is cut off is not. */
export function readJson(content: string): unknown {
  const reply = content.trimStart().startsWith('{') ? content : content.replace(/^[\s\S]*<\/think>/, '')
  if (reply.trim() === '') throw new Unfit('The reply was empty.')
  const json = reply.slice(Math.max(0, reply.indexOf('{')), reply.lastIndexOf('}') + 1)
  try {
    return JSON.parse(json)
  } catch {
    try {
      if (json.length > LONGEST_MENDED) throw new RangeError()
      const mended = jsonrepair(json)
      if (closers(mended) <= closers(json)) return JSON.parse(mended)
    } catch {
      // As below.
    }
    throw new Unfit('The reply was not one complete JSON object.')
  }
}
