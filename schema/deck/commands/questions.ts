import type * as Y from 'yjs'
import { DEFAULT_LANGUAGE } from '../../language.ts'
import { askingOf } from '../../slide-types/asking.ts'
import { hasText } from '../../slide-types/option.ts'
import { typeOf } from '../../slide-types/registry.ts'
import type { Slide, SlideDraft } from '../deck.ts'
import { transact } from '../records.ts'
import { addOptions, deleteOption, setCorrect, setOptionText } from './options.ts'
import { addSlides, setNotes, setSettings, setTitle } from './slides.ts'

/** As true or false does. */
const comesWithOptions = (slide: Slide) => typeOf(slide).blank(DEFAULT_LANGUAGE).options.some(hasText)

/** A quiz slide that was added, and in which nothing has been written. */
export const isUnwritten = (slide: Slide): boolean =>
  typeOf(slide).family === 'quiz' &&
  slide.title.trim() === '' &&
  slide.notes.trim() === '' &&
  !askingOf(slide).explanation &&
  // No question can be written for a picture with a right area.
  slide.options.length > 0 &&
  slide.options.every(({ pair, picture }) => !pair && !picture) &&
  (comesWithOptions(slide) || !slide.options.some(hasText))

/** Writes into the slide's own texts, so that what a colleague is typing there stays. */
function fill(
  doc: Y.Doc,
  { id: slideId, options: blanks }: Slide,
  { title, notes = '', options, settings = {} }: SlideDraft,
): void {
  setTitle(doc, slideId, title)
  setNotes(doc, slideId, notes)
  // The time stays as the author has set it.
  const { timeLimit: _time, ...written } = settings
  setSettings(doc, slideId, written)
  const added = addOptions(
    doc,
    slideId,
    options.slice(blanks.length).map(() => ''),
  )
  for (const [at, optionId] of [...blanks.map(({ id }) => id), ...added].entries()) {
    const [ref, option] = [{ slideId, optionId }, options[at]]
    if (!option) {
      deleteOption(doc, ref)
      continue
    }
    setOptionText(doc, ref, option.text)
    if (option.pair) setOptionText(doc, ref, option.pair, 'pair')
    setCorrect(doc, ref, option.correct)
  }
}

/**
 * Adds questions after a slide, in its colours, and returns their ids. If that slide is an unwritten question of the
 * first one's type, the first goes into it. Nothing that has been written is replaced.
 */
export function addQuestions(
  doc: Y.Doc,
  slides: readonly Slide[],
  slideId: string | undefined,
  drafts: readonly SlideDraft[],
): string[] {
  const index = slides.findIndex(({ id }) => id === slideId)
  const [neighbour, [first, ...rest]] = [slides[index], drafts]
  if (!neighbour || !first) return addSlides(doc, drafts)
  const { background, answers } = neighbour
  const after = (added: readonly SlideDraft[]) =>
    addSlides(
      doc,
      added.map((draft) => ({ background, answers, ...draft })),
      index + 1,
    )
  if (!isUnwritten(neighbour) || neighbour.type !== first.type) return after(drafts)
  return transact(doc, () => {
    fill(doc, neighbour, first)
    return [neighbour.id, ...after(rest)]
  })
}
