import type * as Y from 'yjs'
import { hasText } from '../../slide-types/option.ts'
import { typeOf } from '../../slide-types/registry.ts'
import type { Slide, SlideDraft } from '../deck.ts'
import { transact } from '../records.ts'
import { addSlides, deleteSlides } from './slides.ts'

/** A quiz slide that was added, and in which nothing has been written. True or false comes with its options. */
export const isUnwritten = (slide: Slide): boolean =>
  typeOf(slide).family === 'quiz' &&
  slide.title.trim() === '' &&
  slide.notes.trim() === '' &&
  slide.options.every(({ pair, picture }) => !pair && !picture) &&
  (slide.type === 'binary' || !slide.options.some(hasText))

/**
 * Adds questions after a slide, in its colours, and returns their ids. An unwritten question gives the first of them
 * its place and its settings. Nothing that has been written is replaced.
 */
export function addQuestions(
  doc: Y.Doc,
  slides: readonly Slide[],
  slideId: string | undefined,
  drafts: readonly SlideDraft[],
): string[] {
  const index = slides.findIndex(({ id }) => id === slideId)
  const neighbour = slides[index]
  const replaced = neighbour && drafts.length > 0 && isUnwritten(neighbour) ? neighbour : undefined
  const dressed = drafts.map((draft, at) => ({
    background: neighbour?.background,
    answers: neighbour?.answers,
    ...draft,
    ...(at === 0 && replaced && { settings: { ...replaced.settings }, hidden: replaced.hidden }),
  }))
  return transact(doc, () => {
    const ids = addSlides(doc, dressed, neighbour ? index + 1 : undefined)
    if (replaced && ids.length > 0) deleteSlides(doc, [replaced.id])
    return ids
  })
}
