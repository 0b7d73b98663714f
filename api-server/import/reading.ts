// What the reader of a format is given, and what it gives. Readers run in a worker thread, and touch neither
// database nor disk. One refuses a whole file by throwing an `ApiError`.
import type { ErrorCode } from '#schema/api/errors.ts'
import { SKIP_REASONS, type SkipCode, type Skipped } from '#schema/api/imports.ts'
import type { Deck, Section, SlideDraft } from '#schema/deck/deck.ts'
import type { Language } from '#schema/language.ts'
import type { Archive } from './archive.ts'

const MAX_LISTED = 1000

export type KeptPicture = { id: string } | { fault: SkipCode }

export interface ImportSource {
  file: Uint8Array
  /** The file's entries, if it is a ZIP. */
  archive?: Archive
  /** The first slide or question to take, counted from 1. */
  from: number
  language: Language
  /** Validates a picture and stores it for the importer. `name` tells it from the file's other pictures. */
  keepPicture(name: string, content: Uint8Array): Promise<KeptPicture>
}

/** With neither a line nor a slide, it is the logo. */
export type Place = Pick<Skipped, 'line' | 'slide' | 'excerpt'>

export interface Reading {
  /** At most one more than a deck holds, so that the importer can say where it had to stop. */
  found: (Place & { number: number; draft: SlideDraft })[]
  skipped: Skipped[]
  /** What a new deck takes besides the slides. A section's `start` is an index in `found`. */
  deck: Pick<Deck, 'categoryId'> &
    Partial<Pick<Deck, 'name' | 'theme' | 'settings'>> & { sections?: Omit<Section, 'id'>[] }
  /** The error, should nothing be found. With none, a new deck is made all the same. */
  ifEmpty?: ErrorCode
}

/** Gives nothing for a file that is not in its format. */
export type Format = (source: ImportSource) => Reading | undefined | Promise<Reading | undefined>

export function skippedAt({ line, slide, excerpt }: Place, code: SkipCode): Skipped {
  const where = line ? `line ${line}` : slide ? `slide ${slide}` : 'logo'
  return { where, reason: SKIP_REASONS[code], code, line, slide, excerpt }
}

/** Adds to a list that is bounded, and whose last item says so. */
export function listSkipped(list: Skipped[], place: () => Place, code: SkipCode): void {
  if (list.length <= MAX_LISTED)
    list.push(skippedAt(place(), list.length < MAX_LISTED ? code : 'many_skipped'))
}
