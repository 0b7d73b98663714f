import type { SkipCode } from '#schema/import/reasons.ts'
import {
  bareKey,
  keyByLabel,
  keyByStart,
  keyByText,
  keyedChoice,
  type Offered,
  placeOfLabel,
} from '../questions/key.ts'
import type { Answers, Question, Wording } from '../questions/question.ts'
import type { Block } from './blocks.ts'
import { markOf } from './marks.ts'
import type { Token } from './tokens.ts'

const MAX_LINES = 100
const ASKS_TO_MATCH = /соответств|соотнес|сопостав|\bmatch/i
const ASKS_TO_ORDER = /порядк|последовательн|располож|расстав|\border|arrange|sequence/i

/** "Ответ: ______" leaves room for the pupil's. */
export const keyOf = ({ key = '' }: Block): string => (/^[_.… ]*$/.test(key) ? '' : key)

/** Options that stood in two columns are put back in the order of their labels. */
function inOrder(options: readonly Token[]): Token[] {
  const sorted = options.toSorted((a, b) => placeOfLabel(a.label ?? '') - placeOfLabel(b.label ?? ''))
  return sorted.every(({ label = '' }, at) => placeOfLabel(label) === at) ? sorted : [...options]
}

/** A list is often punctuated as a sentence: "a) one; b) two." In a program the signs matter. */
function unpunctuated(texts: string[]): string[] {
  const isSentence = texts.length > 1 && texts.slice(0, -1).every((text) => /.[;,]$/.test(text))
  const all = texts.join('')
  const isProgram = /[a-z]/i.test(all) && !/[а-яё]/i.test(all) && !all.endsWith('.')
  const bare = texts.map((text) => text.replace(/(?<=.)[;,.]$/, ''))
  return isSentence && !isProgram && new Set(bare).size === new Set(texts).size ? bare : texts
}

const offeredBy = (tokens: readonly Token[], texts = tokens.map(({ body }) => body)): Offered => ({
  texts: unpunctuated(texts),
  labels: tokens.map(({ label = '' }) => label),
})

/** By a key such as "А-2, Б-1", or "21" with one option for each item. */
function pairsOf(items: Offered, options: Offered, key: string): Answers | undefined {
  const named = [...key.matchAll(/(\p{L}) ?[-–—:)]? ?(\d)|(\d) ?[-–—:)]? ?(\p{L})/gu)].map((found) =>
    found.slice(1).filter(Boolean),
  )
  const signs = [...key.replace(/[\s,;.]/g, '')]
  const couples = named.length > 0 ? named : signs.map((sign, at) => [items.labels?.[at] ?? '', sign])
  const isItem = (label = '') => /\d/.test(label) === /\d/.test(items.labels?.[0] ?? '')
  const textOf = (list: Offered, label = '') => list.texts[keyByLabel(label, list)?.[0] ?? -1] ?? ''
  const pairs = couples.map(([a, b]): [Wording, Wording] => [
    { text: textOf(items, isItem(a) ? a : b) },
    { text: textOf(options, isItem(a) ? b : a) },
  ])
  if (pairs.length !== items.texts.length || pairs.flat().some(({ text }) => !text)) return undefined
  const isSpare = new Set(pairs.map(([, { text }]) => text)).size < options.texts.length
  return { kind: 'match', pairs, changes: isSpare ? ['spare_answers'] : [] }
}

function answersOf(block: Block, stem: string): Answers | SkipCode {
  const key = keyOf(block)
  const options = inOrder(block.options)
  if (options.length === 0)
    return key ? bareKey(key.replace(/(?<=[^.]{2})\.$/, '')) : { kind: 'essay', changes: ['no_options'] }
  const marks = options.map(markOf)
  const marked = marks.flatMap(({ isMarked }, at) => (isMarked ? at : []))
  const [written, unmarked] = [
    offeredBy(options),
    offeredBy(
      options,
      marks.map(({ text }) => text),
    ),
  ]
  if (block.items.length > 1 && ASKS_TO_MATCH.test(stem)) {
    const pairs = key ? pairsOf(offeredBy(block.items), written, key) : undefined
    if (pairs || !keyByLabel(key, written)) return pairs ?? (key ? 'key_unknown' : 'no_key')
  }
  if (!key) {
    // A sign on every option is a bullet.
    if (marked.length > 0 && marked.length < options.length) return keyedChoice(unmarked.texts, marked)
    return { ...keyedChoice(written.texts, []), kind: 'poll', changes: ['made_poll'] }
  }
  const [byLabel, byText] = [keyByLabel(key, written), keyByText(key, written) ?? keyByText(key, unmarked)]
  // "Ответ: 4" under lettered options is an option's text, if one reads so.
  const namesLabel = options[0]?.kind !== 'bullet' && /\d/.test(key) === (options[0]?.kind === 'number')
  const places = (namesLabel ? (byLabel ?? byText) : (byText ?? byLabel)) ?? keyByStart(key, written)
  if (!places) return 'key_unknown'
  if (places.length === options.length && ASKS_TO_ORDER.test(stem))
    return { kind: 'order', items: places.map((at) => ({ text: written.texts[at] ?? '' })) }
  return keyedChoice((marked.join() === places.toSorted().join() ? unmarked : written).texts, places)
}

export function blockQuestion(block: Block): Question[] | SkipCode {
  const { stem, items, options, notes, explainedFrom = notes.length } = block
  if (options.length > MAX_LINES) return 'many_options'
  if (stem.length + items.length > MAX_LINES) return 'question_long'
  // A line that starts in lower case was wrapped, not broken.
  const asked = stem.join('\n').replace(/\n(?=\p{Ll})/gu, ' ')
  const answers = answersOf(block, asked)
  if (typeof answers === 'string') return answers
  const text = answers.kind === 'match' ? asked : [asked, ...items.map((item) => item.text)].join('\n')
  return [
    {
      stem: { text },
      answers,
      notes: notes.slice(0, explainedFrom),
      explanation: notes.slice(explainedFrom).join('\n'),
    },
  ]
}
