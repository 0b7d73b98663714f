import type { z } from 'zod'
import { shortText } from '../../design/fields.ts'
import { inset } from '../../elements/frame.ts'
import { LIMITS } from '../../plans/limits.ts'
import { cleanLine } from '../../text.ts'
import { type Prompt, problemsOf, promptOf } from '../asking.ts'
import { BETWEEN } from '../chart.ts'
import { blankOptions, hasText } from '../option.ts'
import { points, scoringSettings } from '../scoring.ts'
import type { QuestionRules, SlideContent, SlideType } from '../slide-type.ts'
import { stillPrompt, stillText, stillTick, stillTile } from '../still.ts'
import { readNumber, storable, withUnit, writeNumber } from './read.ts'
import { columnsOf, type Run, runsOf, writeColumn } from './spread.ts'
import { hits, readTarget, type Target, takesComma, targetOption, writeTarget } from './target.ts'

export const UNIT_LENGTH = 30
const RUNS = { phones: 9, projector: 200 }
/** A report lists this many different answers from the least up. Of more, it lists the commonest first. */
const LISTED_IN_ORDER = 10

const settings = scoringSettings.extend({ unit: shortText(UNIT_LENGTH) })
type Settings = z.output<typeof settings>
type NumberSlide = SlideContent<Settings>

const unitOf = (slide: NumberSlide) => cleanLine(slide.settings.unit)

const knownTargets = new WeakMap<NumberSlide, Target[]>()

/** Read once, since a change of the key grades a whole hall again. */
function targetsOf(slide: NumberSlide): Target[] {
  const targets =
    knownTargets.get(slide) ??
    slide.options.flatMap(({ text, pair = '' }) => readTarget(text, pair, unitOf(slide)) ?? [])
  knownTargets.set(slide, targets)
  return targets
}

const isRight = (targets: readonly Target[], answer: number) => targets.some((target) => hits(target, answer))

const writer = (slide: NumberSlide) => (value: number) => writeNumber(value, takesComma(slide.title))
const spell = (slide: NumberSlide, answer: number) => withUnit(writer(slide)(answer), unitOf(slide))
const spellKey = (slide: NumberSlide) =>
  targetsOf(slide)
    .map((target) => withUnit(writeTarget(target, writer(slide)), unitOf(slide)))
    .join(BETWEEN)

/** With it no run crosses a target's edge, so that the count of right answers is exact. */
const sideIn = (slide: NumberSlide) => (value: number) =>
  targetsOf(slide)
    .map((target) => (hits(target, value) ? 0 : Math.sign(value - target.value)))
    .join()

function spreadOf(slide: NumberSlide, counts: ReadonlyMap<number, number>) {
  const targets = targetsOf(slide)
  const runs = runsOf(counts, RUNS.projector, sideIn(slide))
  return columnsOf(runs, targets).map((column) => ({
    text: withUnit(writeColumn(column, writer(slide)), unitOf(slide)),
    count: column.count,
    ...(targets.length > 0 && { right: column.target !== undefined }),
  }))
}

function parseTarget(input: unknown): Target | null {
  const given: Partial<Record<keyof Target, unknown>> = Object(input)
  const [value = null, tolerance = null] = [given.value, given.tolerance].map((each) =>
    typeof each === 'number' ? storable(each) : null,
  )
  return value === null || tolerance === null || tolerance < 0 ? null : { value, tolerance }
}

const question: QuestionRules<Settings, number, Run[], Target[], Map<number, number>> = {
  parseAnswer(slide, input) {
    if (typeof input === 'string') return readNumber(input, unitOf(slide))
    return typeof input === 'number' ? storable(input) : null
  },
  emptyCounts: () => new Map(),
  count: (counts, answer) => void counts.set(answer, (counts.get(answer) ?? 0) + 1),
  tally: (slide, counts, audience, keyed) =>
    runsOf(counts, RUNS[audience], keyed ? sideIn(slide) : undefined),
  spell,
  chart(slide, counts) {
    const targets = targetsOf(slide)
    const values = [...counts].sort(([a], [b]) => a - b)
    const spread = values.length > LISTED_IN_ORDER && spreadOf(slide, counts)
    if (spread) values.sort(([, a], [, b]) => b - a)
    const rows = values.map(([value, count], at) => ({
      ...(spread && at === 0 && { spread }),
      text: spell(slide, value),
      count,
      ...(targets.length > 0 && { right: isRight(targets, value) }),
    }))
    return { kind: 'bars', rows }
  },
  quiz: {
    points,
    spellKey,
    key: (slide) => (targetsOf(slide).length > 0 ? targetsOf(slide) : null),
    grade: (slide, answer) => (isRight(targetsOf(slide), answer) ? 1 : 0),
    rekeyed(slide, input) {
      if (!Array.isArray(input) || input.length === 0 || input.length > LIMITS.repairedAnswers) return null
      const targets = input.map(parseTarget)
      if (!targets.every((target) => target !== null)) return null
      return {
        ...slide,
        options: targets.map((target, at) => ({ id: String(at), ...targetOption(target, false) })),
      }
    },
    accepting: (slide, value) => [...targetsOf(slide), { value, tolerance: 0 }],
  },
}

/** Each option is a right value, and its `pair` is the tolerance. An answer is stored as a number. */
export const number: SlideType<Settings, Prompt & { unit: string }, number, Run[], Target[], 'no_number'> = {
  code: 13,
  family: 'quiz',
  paired: true,
  settings,
  optionCount: { min: 1, max: LIMITS.acceptedAnswers },
  blank: () => ({ title: '', options: blankOptions(1) }),
  ownProblems: { no_number: 'flawed' },
  problems(slide) {
    const written = slide.options.filter(hasText).length
    return problemsOf(slide, { no_accepted: written === 0, no_number: targetsOf(slide).length < written })
  },
  view: (slide) => ({ ...promptOf(slide), unit: unitOf(slide) }),
  withoutKey: () => [],
  still(slide, _palette, keyed) {
    const { prompt, rest } = stillPrompt(slide)
    const field = { x: 280, y: rest.y + 70, width: 720, height: 130 }
    const key = keyed ? spellKey(slide) : ''
    const style = { size: 56, align: 'center', color: key ? 'text' : 'muted' } as const
    return [
      ...prompt,
      stillTile(field, 'surface', { border: { color: 'muted', width: 3, style: 'solid' } }),
      stillText(key || withUnit('= ?', unitOf(slide)), inset(field, 12), style),
      ...(key ? [stillTick(field)] : []),
    ]
  },
  question,
}
