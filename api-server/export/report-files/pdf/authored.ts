// The formulas and the code of a report's questions. What participants typed is printed as it is, so only what the
// author wrote is set. An export has a thread of its own, and so this state is one report's.
import { type Engines, enginesFor } from '#render/notation/engines.ts'
import { splitNotation } from '#schema/notation/split.ts'
import type { SessionReport } from '#schema/reports/report.ts'
import { loadEngines } from '../../canvas/engines.ts'

let authored = { sources: new Set<string>(), engines: {} as Engines }

const markedIn = (text: string) =>
  /[$`]/.test(text)
    ? splitNotation(text).flatMap((part) => (part.source === part.text ? [] : part.source))
    : []

/** To be awaited before the report is printed. */
export async function admitNotation({
  questions,
  participants,
}: Pick<SessionReport, 'questions' | 'participants'>): Promise<void> {
  // A wheel draws names too.
  const names = new Set(participants.map(({ name }) => name))
  const texts = questions.flatMap(({ typed, title, key, explanation = '', rows }) => [
    title,
    key ?? '',
    explanation,
    ...(typed ? [] : rows.map(({ text }) => text).filter((text) => !names.has(text))),
  ])
  authored = {
    sources: new Set(texts.flatMap(markedIn)),
    engines: await loadEngines(texts.flatMap(enginesFor)),
  }
}

/** What to set a text with, if it has formulas or code and all of them are the author's. */
export function enginesOfAuthored(text: string): Engines | undefined {
  const marked = markedIn(text)
  return marked.length > 0 && marked.every((source) => authored.sources.has(source))
    ? authored.engines
    : undefined
}
