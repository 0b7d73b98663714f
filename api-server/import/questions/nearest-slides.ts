// The one place where a question meets our slide types and their limits.

import { blankSlide, type SlideDraft } from '#schema/deck/deck.ts'
import type { SkipCode } from '#schema/import/reasons.ts'
import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { hasTwins } from '#schema/slide-types/asking.ts'
import { storable } from '#schema/slide-types/number/read.ts'
import { targetOption } from '#schema/slide-types/number/target.ts'
import { UNIT_LENGTH } from '#schema/slide-types/number/type.ts'
import { cleanLine } from '#schema/text.ts'
import { truthOf } from './key.ts'
import { tidy } from './markup.ts'
import { withDecimalSigns } from './numbers.ts'
import type { Asking, Choice, Wording } from './question.ts'

/** A slide's type and options, before any picture is stored. */
export interface Nearest extends Pick<SlideDraft, 'type' | 'settings'> {
  options: (Choice & { pair?: string })[]
}

type Note = (code: SkipCode) => void
type Outcome = Nearest[] | SkipCode

const hasPicture = ({ pictures = [] }: Wording) => pictures.length > 0
const isLong = ({ text }: Wording) => text.length > LIMITS.optionLength

function choiceSlide(
  { kind, choices, multiple = false, shuffle = false }: Extract<Asking, { choices: Choice[] }>,
  note: Note,
): Outcome {
  const options: Choice[] = []
  const byText = new Map<string, Choice>()
  for (const choice of choices) {
    const option = { ...choice, text: tidy(choice.text) }
    const twin = hasPicture(option) ? undefined : byText.get(option.text)
    if (twin && twin.correct !== option.correct) return 'same_options'
    if (twin) note('twins_merged')
    else if (option.text || hasPicture(option)) options.push(option)
    if (option.text) byText.set(option.text, option)
  }
  if (options.length < 2) return 'few_options'
  if (options.length > LIMITS.optionsPerSlide) return 'many_options'
  if (options.some(isLong)) return 'option_long'
  if (kind === 'poll') return [{ type: 'poll', options, settings: { multiple, shuffle } }]
  const keys = options.filter(({ correct }) => correct).length
  if (keys === 0) return 'no_key'
  const isBinary =
    keys === 1 && options.length === 2 && options.every(({ text }) => truthOf(text) !== undefined)
  return [
    isBinary
      ? { type: 'binary', options }
      : { type: 'multiple-choice', options, settings: { multiple, shuffle } },
  ]
}

function openSlide(texts: readonly string[], note: Note): Outcome {
  const accepted = withDecimalSigns(texts.map(tidy).filter(Boolean)).map((text) => ({ text, correct: false }))
  const options = accepted.filter((answer) => !isLong(answer)).slice(0, LIMITS.acceptedAnswers)
  if (options.length === 0) return accepted.length > 0 ? 'option_long' : 'no_key'
  if (options.length < accepted.length) note('accepted_cut')
  return [{ type: 'open', options }]
}

function numberSlide(
  { keys, unit = '' }: Extract<Asking, { kind: 'number' }>,
  language: Language,
  note: Note,
): Outcome {
  if (keys.length === 0) return 'no_key'
  if (keys.some(({ value, tolerance }) => storable(value) === null || storable(tolerance) === null))
    return 'not_a_number'
  if (keys.length > LIMITS.acceptedAnswers) note('accepted_cut')
  const options = keys.slice(0, LIMITS.acceptedAnswers).map((key) => targetOption(key, language === 'ru'))
  return [{ type: 'number', options, settings: { unit: cleanLine(tidy(unit), UNIT_LENGTH) } }]
}

/** What match and order slides need of their items. They show no pictures. */
function faultOfItems(
  items: readonly Wording[],
  distinct: readonly Wording[],
  note: Note,
): SkipCode | undefined {
  if (items.some((item) => hasPicture(item) && !item.text)) return 'picture_options'
  if (items.some(hasPicture)) note('extra_pictures')
  for (const { changes = [] } of items) changes.forEach(note)
  if (distinct.length < 2) return 'few_options'
  if (items.some(isLong)) return 'option_long'
  return hasTwins(distinct.map(({ text }) => text)) ? 'same_options' : undefined
}

const tidied = (wording: Wording) => ({ ...wording, text: tidy(wording.text) })
const isFilled = (wording: Wording) => wording.text !== '' || hasPicture(wording)

function matchSlides(all: readonly [Wording, Wording][], note: Note): Outcome {
  const given = all.map(([left, right]) => [tidied(left), tidied(right)] as const)
  const pairs = given.filter((pair) => pair.every(isFilled))
  if (given.filter((pair) => pair.some(isFilled)).length > pairs.length) note('spare_answers')
  if (pairs.length > LIMITS.pairsPerQuestion) return 'many_pairs'
  const lefts = pairs.map(([left]) => left)
  const fault = faultOfItems(pairs.flat(), lefts, note)
  if (fault) return fault
  const options = pairs.map(([left, right]) => ({ text: left.text, pair: right.text, correct: false }))
  const count = Math.ceil(options.length / LIMITS.optionsPerSlide)
  if (count > 1) note('pairs_split')
  const start = (part: number) => Math.round((part * options.length) / count)
  return Array.from({ length: count }, (_, part) => ({
    type: 'match',
    options: options.slice(start(part), start(part + 1)),
  }))
}

function orderSlide(all: readonly Wording[], note: Note): Outcome {
  const items = all.map(tidied).filter(isFilled)
  if (items.length > LIMITS.optionsPerSlide) return 'many_options'
  return (
    faultOfItems(items, items, note) ?? [
      { type: 'order', options: items.map(({ text }) => ({ text, correct: false })) },
    ]
  )
}

/** `language` is that of the labels of true and false, and of the decimal sign. */
export function nearestSlides(asking: Asking, language: Language, note: Note): Outcome {
  switch (asking.kind) {
    case 'choice':
    case 'poll':
      return choiceSlide(asking, note)
    case 'truth': {
      const labels = blankSlide('binary', language).options
      return [
        {
          type: 'binary',
          options: labels.map(({ text }, at) => ({ text, correct: (at === 0) === asking.isTrue })),
        },
      ]
    }
    case 'typed':
      return openSlide(asking.accepted, note)
    case 'number':
      return numberSlide(asking, language, note)
    case 'match':
      return matchSlides(asking.pairs, note)
    case 'order':
      return orderSlide(asking.items, note)
    case 'essay':
      return [{ type: 'wall', options: [], settings: { entries: 1 } }]
    case 'cloud':
      return [{ type: 'cloud', options: [] }]
    case 'description':
      return [{ type: 'content', options: [] }]
  }
}
