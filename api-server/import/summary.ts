import type { Skipped } from '#schema/api/imports.ts'
import type { Section } from '#schema/deck/deck.ts'
import { listSkipped, type Place, type Reading, skippedAt } from './reading.ts'

const EXTENSIONS =
  /(\.(rostra|zip|json|pptx?|pptm|ppsx?|ppsm|potx?|potm|pdf|odp|otp|xlsx?|xlsm|xlsb|ods|csv|tsv|gift|aiken|xml|txt|md))+$/i

/** Only what is known is taken for an extension: "Lesson 1.2" keeps its number. */
export const deckNameOf = (fileName: string): string => fileName.replace(EXTENSIONS, '').trim() || fileName

/** The whole file comes first. */
const positionOf = ({ line, row, slide }: Place) => line ?? row ?? slide ?? 0

function slidesLeft({ from, to }: NonNullable<Reading['rest']>): Skipped {
  const first = skippedAt({ slide: from, excerpt: '' }, 'slides_left')
  return { ...first, lastSlide: to, where: to > from ? `slides ${from}–${to}` : first.where }
}

/** What to tell of a reading whose first `imported` slides are now in a deck. */
export function summaryOf({ found, skipped, rest }: Reading, imported: number) {
  const left = found[imported]
  if (left) {
    const earlier = skipped.filter((place, at) =>
      left.skippedBefore === undefined ? positionOf(place) < positionOf(left) : at < left.skippedBefore,
    )
    return { imported, skipped: [...earlier, skippedAt(left, 'deck_full')], nextFrom: left.number }
  }
  return { imported, skipped: rest ? [...skipped, slidesLeft(rest)] : skipped, nextFrom: rest?.from ?? null }
}

/** The reading, with a line for each section that its deck had no room for. */
export function withLostSections(reading: Reading, lost: readonly Omit<Section, 'id'>[]): Reading {
  const skipped = [...reading.skipped]
  for (const { name, start } of lost)
    listSkipped(skipped, () => ({ ...reading.found[start], excerpt: name }), 'many_sections')
  return { ...reading, skipped }
}
