// Folds runs and answers questions about them, on a thread of its own. It keeps the latest folds, so that paging
// reads nothing again and a running session reads only its new batches.

import { LRUCache } from 'lru-cache'
import { type Amendment, decide } from '#schema/live/decide.ts'
import { marksOf } from '#schema/reports/gradebook.ts'
import type { SessionReport } from '#schema/reports/report.ts'
import { sessionReport } from '#schema/reports/session-report.ts'
import { type Page, pageOf } from '../platform/paging.ts'
import { serveCalls } from '../platform/worker-channel.ts'
import {
  type Fold,
  type GroupRef,
  type HeldRun,
  type RunRef,
  readGradebook,
  readHeldRun,
  readRun,
} from './fold-run.ts'
import {
  answerPage,
  asFile,
  LARGE_RUN,
  oneParticipant,
  overview,
  type ParticipantQuery,
  participantPage,
} from './report-views.ts'
import type { RunReader } from './run-reader.ts'

const KEPT = { ttl: 2 * 60_000, ttlAutopurge: true, updateAgeOnGet: true }
/** Sizes count answers and people. A snapshot weighs as much as this many. */
const SNAPSHOT_SIZE = 10_000

const folds = new LRUCache<string, Fold & { ref: RunRef; report: SessionReport }>({
  ...KEPT,
  maxSize: 1_000_000,
  sizeCalculation: ({ report: { summary } }) => SNAPSHOT_SIZE + summary.answers + 5 * summary.participants,
})
const heldRuns = new LRUCache<string, HeldRun>({
  ...KEPT,
  maxSize: 500_000,
  sizeCalculation: ({ people }) => 10 + people.length,
})
const turns = new Map<string, Promise<unknown>>()

const keyOf = ({ sessionId, run }: RunRef) => `${sessionId} ${run}`

async function foldOf(ref: RunRef): Promise<Fold & { report: SessionReport }> {
  const known = folds.get(keyOf(ref))
  if (known && known.ref.head >= ref.head) return known
  // It is changed in place, so it must not be found again if the reading fails.
  folds.delete(keyOf(ref))
  const { record, seq } = await readRun(server, ref, known?.ref.erasures === ref.erasures ? known : undefined)
  const fold = { record, seq, ref, report: sessionReport(record) }
  folds.set(keyOf(ref), fold)
  return fold
}

/** Calls about one run take turns. */
function inTurn<Input extends unknown[], View>(
  view: (fold: Fold & { report: SessionReport }, ...input: Input) => View,
) {
  return (ref: RunRef, ...input: Input): Promise<View> => {
    const key = keyOf(ref)
    const take = async () => view(await foldOf(ref), ...input)
    const turn = (turns.get(key) ?? Promise.resolve()).then(take, take)
    turns.set(key, turn)
    return turn.finally(() => turns.get(key) === turn && turns.delete(key))
  }
}

const about = <Input extends unknown[], View>(view: (report: SessionReport, ...input: Input) => View) =>
  inTurn(({ report }, ...input: Input) => view(report, ...input))

async function heldRun(ref: RunRef): Promise<HeldRun | undefined> {
  const key = `${keyOf(ref)} ${ref.head} ${ref.erasures}`
  const run = heldRuns.get(key) ?? (await readHeldRun(server, ref))
  if (run) heldRuns.set(key, run)
  return run
}

const calls = {
  overview: about(overview),
  participants: about((report, query: ParticipantQuery) => participantPage(report, query)),
  participant: about(oneParticipant),
  answers: about(answerPage),
  chat: about(({ chat }, page: Page) => ({ messages: pageOf(chat, page), totalCount: chat.length })),
  qa: about(({ qa }, page: Page) => ({ questions: pageOf(qa, page), totalCount: qa.length })),
  decide: inTurn(({ record }, amendment: Amendment, at: number) => decide(record.state, amendment, at)),
  asFile: about(asFile),
  summarise: about((report, withMarks: boolean) => ({
    summary: report.summary,
    marks: withMarks ? JSON.stringify(marksOf(report)) : null,
    overview: report.summary.participants >= LARGE_RUN ? JSON.stringify(overview(report)) : null,
  })),
  async gradebook(group: GroupRef, page: Page) {
    const gradebook = await readGradebook(server, group, heldRun)
    return { ...gradebook, members: pageOf(gradebook.members, page) }
  },
}

export type ReportCalls = typeof calls

const server = serveCalls<RunReader>(calls)
