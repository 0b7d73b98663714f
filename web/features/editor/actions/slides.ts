import {
  IconArrowDown,
  IconArrowUp,
  IconCopyPlus,
  IconEye,
  IconEyeOff,
  IconPlus,
  IconSection,
  IconTrash,
} from '@tabler/icons-react'
import i18next from 'i18next'
import { addSection, shiftSlides } from '#schema/deck/commands/outline.ts'
import { deleteSlides, setSlideProps } from '#schema/deck/commands/slides.ts'
import { blankSlide, draftsOf, type Slide } from '#schema/deck/deck.ts'
import { clamp } from '#schema/design/fields.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { currentLanguage } from '../../../locales/i18n.ts'
import { toast } from '../../../ui/toast.ts'
import type { Workbench } from '../workbench.ts'
import type { Action } from './action.ts'
import { insertSlides, planHasRoom } from './insert.ts'

const idsOf = (bench: Workbench) => bench.slides().map(({ id }) => id)
const onSlides = (bench: Workbench) =>
  bench.view.getState().selected.length === 0 && bench.slide() !== undefined
const inStrip = (bench: Workbench) => onSlides(bench) && bench.view.getState().area === 'strip'

/** Selects every slide from the first one that was selected to this one, and opens this one. */
export function selectSlidesTo(bench: Workbench, slideId: string): void {
  const ids = bench.deck().slides.map(({ id }) => id)
  const [from, to] = [Math.max(0, ids.indexOf(bench.view.getState().slideIds[0] ?? '')), ids.indexOf(slideId)]
  bench.showSlides(from <= to ? ids.slice(from, to + 1) : ids.slice(to, from + 1).reverse(), slideId)
}

function go(by: number, keys: readonly string[]): Action {
  return {
    keys,
    reads: true,
    enabled: (bench) => bench.slide() !== undefined,
    run(bench, pressed) {
      const { slides } = bench.deck()
      const index = slides.findIndex(({ id }) => id === bench.view.getState().slideId)
      const id = slides[clamp(index + by, { min: 0, max: slides.length - 1 })]?.id ?? ''
      if (pressed?.startsWith('shift')) selectSlidesTo(bench, id)
      else bench.showSlides([id])
    },
  }
}

function shift(by: -1 | 1, icon: Action['icon'], keys: readonly string[]): Action {
  return {
    icon,
    keys,
    enabled: onSlides,
    run: (bench) => bench.opened.step((doc) => shiftSlides(doc, idsOf(bench), by)),
  }
}

/** A skipped slide does not count towards the plan's limits, so showing one needs room. */
export function setSkipped(bench: Workbench, slides: readonly Slide[], hidden: boolean): void {
  const returning = slides.flatMap(({ type, hidden: was }) => (was && !hidden ? { type } : []))
  const ids = slides.map(({ id }) => id)
  if (planHasRoom(bench, returning)) bench.opened.step((doc) => setSlideProps(doc, ids, { hidden }))
}

function hide(hidden: boolean, icon: Action['icon']): Action {
  return {
    icon,
    enabled: (bench) => bench.slides().some((slide) => slide.hidden !== hidden),
    run: (bench) => setSkipped(bench, bench.slides(), hidden),
  }
}

export const SLIDE_ACTIONS = {
  newSlide: {
    icon: IconPlus,
    keys: ['mod+m'],
    whileTyping: true,
    run(bench) {
      const { type = 'content' } = bench.slide() ?? {}
      insertSlides(bench, [blankSlide(type === 'unknown' ? 'content' : type, currentLanguage())])
    },
  },
  duplicateSlides: {
    icon: IconCopyPlus,
    keys: ['mod+d'],
    enabled: (bench) => onSlides(bench) && bench.slides().some(({ type }) => type !== 'unknown'),
    run: (bench) => insertSlides(bench, draftsOf(bench.slides())),
  },
  deleteSlides: {
    icon: IconTrash,
    keys: ['Delete', 'Backspace'],
    enabled: inStrip,
    run: (bench) => bench.opened.step((doc) => deleteSlides(doc, idsOf(bench))),
  },
  selectSlides: {
    keys: ['mod+a'],
    reads: true,
    enabled: inStrip,
    run: (bench) =>
      bench.showSlides(
        bench.deck().slides.map(({ id }) => id),
        bench.slide()?.id,
      ),
  },
  moveEarlier: shift(-1, IconArrowUp, ['mod+ArrowUp', 'mod+ArrowLeft']),
  moveLater: shift(1, IconArrowDown, ['mod+ArrowDown', 'mod+ArrowRight']),
  previousSlide: go(-1, ['ArrowUp', 'PageUp', 'ArrowLeft', 'shift+ArrowUp']),
  nextSlide: go(1, ['ArrowDown', 'PageDown', 'ArrowRight', 'shift+ArrowDown']),
  firstSlide: go(Number.NEGATIVE_INFINITY, ['Home', 'shift+Home']),
  lastSlide: go(Number.POSITIVE_INFINITY, ['End', 'shift+End']),
  hideSlides: hide(true, IconEyeOff),
  showSlides: hide(false, IconEye),
  addSection: {
    icon: IconSection,
    enabled: (bench) => bench.slide() !== undefined,
    run(bench) {
      const name = i18next.t('sections.numbered', { number: bench.deck().sections.length + 1 })
      const id = bench.opened.step((doc) => addSection(doc, idsOf(bench)[0] ?? '', name))
      if (!id) return toast('warning', i18next.t('sections.full', { max: LIMITS.sectionsPerDeck }))
      bench.view.setState({ tab: 'sections', comments: null })
      // Once the menu has given the focus back.
      setTimeout(() => document.querySelector<HTMLInputElement>(`input[data-section="${id}"]`)?.select(), 50)
    },
  },
} satisfies Record<string, Action>
