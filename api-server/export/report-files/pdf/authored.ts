// The formulas and the code of a report's questions. What participants typed is printed as it is, so only what the
// author wrote is set.
import { type Engines, enginesFor } from '#render/notation/engines.ts'
import { splitNotation } from '#schema/notation/split.ts'
import type { SessionReport } from '#schema/reports/report.ts'
import { loadEngines } from '../../canvas/engines.ts'

/** What to set a text with, if it has formulas or code and all of them are the author's. */
export type EnginesOf = (text: string) => Engines | undefined

const markedIn = (text: string) =>
  /[$`]/.test(text)
    ? splitNotation(text).flatMap((part) => (part.source === part.text ? [] : part.source))
    : []

export async function authoredNotation({
  questions,
  participants,
}: Pick<SessionReport, 'questions' | 'participants'>): Promise<EnginesOf> {
  // A wheel draws names too.
  const names = new Set(participants.map(({ name }) => name))
  const texts = questions.flatMap(({ typed, title, key, explanation = '', rows }) => [
    title,
    key ?? '',
    explanation,
    ...(typed ? [] : rows.map(({ text }) => text).filter((text) => !names.has(text))),
  ])
  const sources = new Set(texts.flatMap(markedIn))
  const engines = await loadEngines(texts.flatMap(enginesFor))
  return (text) => {
    const marked = markedIn(text)
    return marked.length > 0 && marked.every((source) => sources.has(source)) ? engines : undefined
  }
}
