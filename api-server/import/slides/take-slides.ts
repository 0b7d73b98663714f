// What the readers of slide files share: which slides to take, and that one bad slide never fails the rest.
import { ApiError } from '#schema/api/errors.ts'
import { OTHER_CATEGORY } from '#schema/deck/categories.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import { labelOf, parseElement, textOf } from '#schema/elements/registry.ts'
import type { SkipCode } from '#schema/import/reasons.ts'
import { shortened } from '#schema/text.ts'
import { type ImportSource, listSkipped, type Reading } from '../reading.ts'

const EXCERPT_LENGTH = 80

export type ContentSlide = Omit<SlideDraft, 'type' | 'title' | 'options'>
/** Says what was left out of a slide, or simplified on it. */
export type Note = (code: SkipCode) => void

/** Thrown by a slide's reader. Any other error is the whole import's. */
export class SlideDamaged extends Error {}

function excerptOf({ elements = [] }: ContentSlide): string {
  const titlesFirst = elements.toSorted((a, b) => Number(b.role === 'title') - Number(a.role === 'title'))
  const worded = titlesFirst.find((element) => textOf(parseElement(element)).trim())
  return worded ? shortened(labelOf(parseElement(worded)), EXCERPT_LENGTH) : ''
}

/** Reads the slides that the source asks for, out of `count`. `number` counts from 1. */
export async function takeSlides(
  { from, slideLimit, progress, isLate }: Pick<ImportSource, 'from' | 'slideLimit' | 'progress' | 'isLate'>,
  count: number,
  read: (number: number, note: Note) => Promise<ContentSlide>,
): Promise<Reading> {
  if (count > 0 && from > count) throw new ApiError('from_past_end')
  let last = Math.min(count, from + slideLimit - 1)
  const { found, skipped }: Pick<Reading, 'found' | 'skipped'> = { found: [], skipped: [] }
  for (let number = from; number <= last; number++) {
    progress(number - from, last - from + 1)
    const notes = new Set<SkipCode>()
    const slide = await read(number, (code) => notes.add(code)).catch((error: unknown) => {
      if (error instanceof SlideDamaged) return undefined
      throw error
    })
    if (slide?.hidden) notes.add('slide_hidden')
    const place = { slide: number, excerpt: slide ? excerptOf(slide) : '' }
    if (slide) found.push({ ...place, number, draft: { ...slide, type: 'content', title: '', options: [] } })
    for (const code of slide ? notes : ['slide_damaged' as const]) listSkipped(skipped, () => place, code)
    if (isLate?.()) last = number
  }
  return {
    found,
    skipped,
    rest: last < count ? { from: last + 1, to: count } : undefined,
    deck: { categoryId: OTHER_CATEGORY, theme: 'daylight' },
    ifEmpty: 'no_slides',
  }
}
