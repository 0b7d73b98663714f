import type { Slide } from '../deck/deck.ts'
import { typeOf } from '../slide-types/registry.ts'
import { allows, type PlanLimits } from './tariffs.ts'

export type Counted = Pick<Slide, 'type'> & { hidden?: boolean | undefined }

const SIZE_COLUMNS = ['count_slides', 'count_questions'] as const

/** Skipped slides do not count, so a deck can be brought under a limit without deleting anything. */
export function sizeOf(slides: readonly Counted[]) {
  const shown = slides.filter(({ hidden }) => !hidden)
  return {
    count_slides: shown.length,
    count_questions: shown.filter((slide) => typeOf(slide).question).length,
  }
}

export function exceededBy(limits: PlanLimits, slides: readonly Counted[]) {
  const size = sizeOf(slides)
  return SIZE_COLUMNS.find((column) => !allows(limits, column, size[column]))
}

/** Only a limit that the new slides add to: a deck with too many questions can still get a title slide. */
export function exceededByAdding(limits: PlanLimits, slides: readonly Counted[], added: readonly Counted[]) {
  const [had, more] = [sizeOf(slides), sizeOf(added)]
  return SIZE_COLUMNS.find(
    (column) => more[column] > 0 && !allows(limits, column, had[column] + more[column]),
  )
}
