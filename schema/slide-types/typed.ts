// What slides share that are answered by typing.
import { LIMITS } from '../plans/limits.ts'
import { cleanLine, foldText } from '../text.ts'
import { type EntrySettings, entrySettings, type Prompt, problemsOf, promptOf } from './asking.ts'
import type { SlideContent } from './slide-type.ts'

export interface Word {
  text: string
  count: number
}

/** By the form in which spellings are the same. Each is shown as it was first typed. */
export type Words = Map<string, Word>

/** The most frequent of `distinct` different answers. */
export interface WordTally {
  words: Word[]
  distinct: number
}

function parseTyped(_slide: unknown, input: unknown): string | null {
  const text = typeof input === 'string' ? cleanLine(input) : ''
  return text.length <= LIMITS.answerLength && foldText(text) !== '' ? text : null
}

export const typing = { parseAnswer: parseTyped, spell: (_slide: unknown, text: string) => text }

export function countWord(words: Words, form: string, text: string): void {
  const word = words.get(form)
  if (word) word.count++
  else words.set(form, { text, count: 1 })
}

export function commonest(words: Words, limit = words.size): WordTally {
  const first = [...words.values()].sort((a, b) => b.count - a.count).slice(0, limit)
  return { words: first.map((word) => ({ ...word })), distinct: words.size }
}

export type EntryView = Prompt & { entries: number }

/** A survey to which each participant sends a few texts. */
export const entryRules = {
  family: 'survey',
  settings: entrySettings,
  optionCount: { min: 0, max: 0 },
  blank: () => ({ title: '', options: [] }),
  problems: (slide: SlideContent<EntrySettings>) => problemsOf(slide),
  view: (slide: SlideContent<EntrySettings>): EntryView => ({
    ...promptOf(slide),
    entries: slide.settings.entries,
  }),
} as const
