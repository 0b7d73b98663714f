// A key as people write it: 2, Б, "A and C", 1.3, "B) Paris" or the answer's own text.

import { foldAnswer, foldText } from '#schema/text.ts'
import { PLUS_MINUS, writtenNumbers } from './numbers.ts'
import type { Answers } from './question.ts'

const ALPHABETS = ['abcdefghijklmnopqrst', 'абвгдежзиклмнопрстуф']
const LOOKALIKES: Partial<Record<string, string>> = { а: 'a', в: 'b', с: 'c', е: 'e', н: 'h' }
const BETWEEN = /[\s,;.:/+&|()[\]–—-]+/
/** More than a key that names every option has. */
const MAX_PARTS = 40
const FILLERS = ['и', 'или', 'and', 'or', 'answer', 'option', 'ответ', 'вариант', '']
const TRUTHS = [/^(true|верно|правда|истина)$/, /^(false|неверно|не верно|неправда|ложь)$/]

const asLatin = (letter: string) => LOOKALIKES[letter] ?? letter

/** The place that a label such as 3, C or в names, counted from 0. Below 0 if it names none. */
export function placeOfLabel(label: string): number {
  if (/^\d+$/.test(label)) return Number(label) - 1
  const letter = label.toLowerCase()
  return letter.length === 1
    ? Math.max(...ALPHABETS.map((letters) => letters.indexOf(letter === 'с' ? 'c' : letter)))
    : -1
}

/** The options' own labels come first: beside A, B, C a Cyrillic В is a B typed in the wrong layout. */
function placeAmong(labels: readonly string[], label: string): number {
  const own = labels.map((each) => each.toLowerCase())
  const found = own.includes(label) ? own.indexOf(label) : own.map(asLatin).indexOf(asLatin(label))
  return found >= 0 ? found : placeOfLabel(label)
}

export interface Offered {
  /** An empty one keeps its place. */
  texts: readonly string[]
  labels?: readonly string[]
}

/** The places that a key names by number or letter, in its own order. */
export function keyByLabel(key: string, { texts, labels = [] }: Offered): number[] | undefined {
  // A sheet shows 2 as 2.00, and 1,3 as 1.30.
  const folded = foldText(key.slice(0, 1000).replace(/[№#] ?(?=\d)/g, ' ')).replace(/^(\d[.,]\d??)0+$/, '$1')
  const places = (names: string[]) => {
    const found = names.map((name) => placeAmong(labels, name))
    const isSound = found.length > 0 && found.every((at) => texts[at]) && new Set(found).size === found.length
    return isSound ? found : undefined
  }
  const names = folded.split(BETWEEN, MAX_PARTS).filter((name) => !FILLERS.includes(name))
  // 13 or АВ, as in Russian exams. Among numbers, 13 is more likely a mistyped answer.
  const isRun = names.length === 1 && !(/^\d+$/.test(folded) && texts.some((text) => /^\d+$/.test(text)))
  if (/^[-–−]\d/.test(folded)) return undefined
  return places(names) ?? (isRun ? places([...(names[0] ?? '')]) : undefined)
}

/** The places that a key names by their texts, with or without a label before each. */
export function keyByText(key: string, offered: Offered): number[] | undefined {
  const forms = offered.texts.map((text) => foldAnswer(text.slice(0, 1000)))
  function placeOf(text: string): number {
    // Options may differ in case alone: Co and CO.
    if (offered.texts.includes(text.trim())) return offered.texts.indexOf(text.trim())
    const form = foldAnswer(text)
    const truth = TRUTHS.find((pattern) => pattern.test(form))
    return forms.findIndex((each) => each === form || truth?.test(each))
  }
  for (const separator of [undefined, /[;|\n]/, /,| и | and /]) {
    const parts = (separator ? key.slice(0, 2000).split(separator, MAX_PARTS) : [key.slice(0, 2000)]).filter(
      (part) => part.trim(),
    )
    const found = parts.map(placeOf)
    // 1,3 is one number or two labels, and never the answers "1" and "3".
    const isLabels = separator && parts.every((part) => /^\s*\d\s*$/.test(part)) && keyByLabel(key, offered)
    if (found.length > 0 && !found.includes(-1) && !isLabels) return [...new Set(found)]
  }
  return undefined
}

/** "B) Paris", "1, 3 (because…)": labels, and words after them. */
export function keyByStart(key: string, offered: Offered): number[] | undefined {
  const beforeRemark = /^([^()]{3,30}) \([^()]{4,2000}\)\.?$/.exec(key)?.[1]
  const listed = beforeRemark && keyByLabel(beforeRemark, offered)
  if (listed) return listed
  const [, label = '', rest = ''] = /^\(?([\p{L}\d])(?:\)|\. |:| [-–—(])(.*)/su.exec(key) ?? []
  const namesMore = /(^|[,;] ?| и | and )[\p{L}\d](\)| ?[-–—] ?[\p{L}\d]\b)/u.test(rest.slice(0, 2000))
  if (!namesMore)
    return /[\p{L}\d]{2}/u.test(rest) || keyByText(rest, offered) ? keyByLabel(label, offered) : undefined
  const labels = [...key.slice(0, 2000).matchAll(/(?:^|[,;] ?| и | and )([\p{L}\d])\)/gu)]
  return keyByLabel(labels.map(([, each]) => each).join(), offered)
}

export function truthOf(text: string): boolean | undefined {
  const at = TRUTHS.findIndex((pattern) => pattern.test(foldAnswer(text.slice(0, 20))))
  return at < 0 ? undefined : at === 0
}

/** The key of a question that has no options. */
export function bareKey(key: string): Answers {
  const isTrue = truthOf(key)
  if (isTrue !== undefined) return { kind: 'truth', isTrue }
  const numbers = PLUS_MINUS.test(key) && writtenNumbers(key)
  if (numbers) return numbers
  return { kind: 'typed', accepted: key.split(/[;|\n]/, 100).map((text) => text.trim()) }
}

export function keyedChoice(texts: readonly string[], key: readonly number[]): Answers & { kind: 'choice' } {
  const choices = texts.map((text, at) => ({ text, correct: key.includes(at) }))
  return { kind: 'choice', choices, multiple: key.length > 1 }
}
