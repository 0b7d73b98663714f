// In a worker: puts runs and gradebooks together from the pages that the server reads.

import type { RunKey } from '#schema/db/run-conditions.ts'
import type { LiveEvent } from '#schema/live/events.ts'
import { type Gradebook, gradebookOf, type Held, type Listed } from '#schema/reports/gradebook.ts'
import { type Attendee, addEvent, type RunRecord, startRecord } from '#schema/reports/record.ts'
import type { RunReader } from './run-reader.ts'

/** A run as the server last saw it. */
export interface RunRef extends RunKey {
  /** The session's `headSeq`. While it stands, nothing has changed. */
  head: number
  /** An erasure rewrites the log, so what was read before it is of no use. */
  erasures: number
}

export interface Fold {
  record: RunRecord
  /** The last batch that it holds. */
  seq: number
}

async function readPeople(reader: RunReader, key: RunKey, people: Attendee[], count: number) {
  while (people.length < count) {
    const page: Attendee[] = JSON.parse(await reader.people(key, people.length))
    if (page.length === 0) break
    people.push(...page)
  }
  return people
}

/** Goes on from `known`, which it changes. */
export async function readRun(reader: RunReader, key: RunKey, known?: Fold): Promise<Fold> {
  const fold = known ?? { record: startRecord(key.run, JSON.parse(await reader.snapshot(key))), seq: 0 }
  const { record } = fold
  for (let page = await reader.log(key, fold.seq); page; ) {
    // The server reads the next page while this one is folded.
    const next = reader.log(key, page.seq)
    const batches: LiveEvent[][] = JSON.parse(page.text)
    for (const events of batches) for (const event of events) addEvent(record, event)
    fold.seq = page.seq
    page = await next
  }
  await readPeople(reader, key, record.people, record.state.seats.size)
  return fold
}

export type HeldRun = Held['runs'][number]

export async function readHeldRun(reader: RunReader, key: RunKey): Promise<HeldRun | undefined> {
  const marks: HeldRun['marks'] | null = JSON.parse((await reader.marks(key)) ?? 'null')
  if (!marks) return undefined
  const lastSeat = marks.seats.reduce((last, [seat]) => Math.max(last, seat), 0)
  return { run: key.run, marks, people: await readPeople(reader, key, [], lastSeat) }
}

export interface GroupRef extends Pick<Gradebook, 'groupName' | 'sessionCount'> {
  groupId: number
  sessions: (Omit<Held, 'runs'> & { runs: RunRef[] })[]
}

async function readMembers(reader: RunReader, groupId: number): Promise<Listed[]> {
  const members: (Listed & { sortKey: string })[] = []
  for (let count = -1; count < members.length; ) {
    count = members.length
    members.push(...JSON.parse(await reader.members(groupId, members.at(-1)?.id ?? 0)))
  }
  return members
    .sort((a, b) => (a.sortKey === b.sortKey ? a.id - b.id : a.sortKey < b.sortKey ? -1 : 1))
    .map(({ sortKey: _sortKey, ...member }) => member)
}

export async function readGradebook(
  reader: RunReader,
  { groupId, sessions, ...group }: GroupRef,
  heldRun = (ref: RunRef) => readHeldRun(reader, ref),
): Promise<Gradebook> {
  const held: Held[] = []
  for (const session of sessions) {
    const runs: HeldRun[] = []
    for (const ref of session.runs) runs.push(...[(await heldRun(ref)) ?? []].flat())
    if (runs.length > 0) held.push({ ...session, runs })
  }
  return gradebookOf(group, await readMembers(reader, groupId), held)
}
