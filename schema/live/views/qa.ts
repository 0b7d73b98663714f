// The Q&A as a phone reads it, and as presenters do. Neither learns who asked without a name.
import { LIMITS } from '../../plans/limits.ts'
import type { QaStatus } from '../events.ts'
import { isListed, type QaQuestion, qaLists, questionsOfSeat } from '../qa.ts'
import type { RunState } from '../state.ts'
import type { NameOf } from './ranking.ts'

export interface QaItem {
  id: number
  text: string
  /** Null for a question that was asked without one. */
  name: string | null
  votes: number
  status: QaStatus
  pinned?: true
  /** Only on a phone: its own question, and one that it has upvoted. */
  mine?: true
  upvoted?: true
}

export interface QaPage {
  items: QaItem[]
  /** The seat's own questions that are not among `items`, such as those that wait for approval. */
  own: QaItem[]
  total: number
  /** When to read again. */
  againMs: number
}

/** The first of each list, and how long each is. */
export interface HostQa extends Record<QaStatus, QaItem[]> {
  counts: Record<QaStatus, number>
  spotlight: QaItem | null
}

/** If a whole hall has the list open, it takes this much of the server's bandwidth and time. */
const READING = { shortestMs: 2000, msPerSeat: 1, bytesPerMs: 2000, bytesPerItem: 80 }

const itemOf = ({ id, text, seat, named, votes, status, pinned }: QaQuestion, nameOf: NameOf): QaItem => ({
  ...{ id, text, name: named ? nameOf(seat) : null, votes, status },
  ...(pinned && { pinned }),
})

function newest(questions: readonly QaQuestion[], count: number): QaQuestion[] {
  const found: QaQuestion[] = []
  for (let at = questions.length - 1; at >= 0 && found.length < count; at--) {
    const question = questions[at]
    if (question && isListed(question)) found.push(question)
  }
  return found
}

/** Phones ask for the list while they show it. Sent to all, a hall's questions would cost the square of its size. */
export function qaPage(
  state: RunState,
  seat: number,
  { order, count }: { order: 'top' | 'new'; count: number },
  nameOf: NameOf,
): QaPage | null {
  const { qa } = state
  if (!state.extras.qa || state.seats.get(seat) !== 'admitted') return null
  const { open, answered } = qaLists(qa)
  const total = open.length + answered.length
  const listed =
    order === 'new'
      ? newest(qa.questions, Math.min(count, total))
      : [...open.slice(0, count), ...answered.slice(0, count)].slice(0, count)
  const own = questionsOfSeat(qa, seat).filter((question) => !listed.includes(question))
  const personal = (question: QaQuestion): QaItem => ({
    ...itemOf(question, nameOf),
    ...(question.seat === seat && { mine: true }),
    ...(qa.upvoted.get(seat)?.has(question.id) && { upvoted: true }),
  })
  const bytes = listed.reduce((sum, { text }) => sum + READING.bytesPerItem + 2 * text.length, 0)
  const msPerSeat = Math.max(READING.msPerSeat, bytes / READING.bytesPerMs)
  const againMs = Math.max(READING.shortestMs, Math.round(state.admitted * msPerSeat))
  return { items: listed.map(personal), own: own.map(personal), total, againMs }
}

export function hostQa({ qa }: RunState, nameOf: NameOf): HostQa {
  const { pending, open, answered, hidden } = qaLists(qa)
  const first = (list: QaQuestion[]) => list.slice(0, LIMITS.qaListed).map((each) => itemOf(each, nameOf))
  const spotlit = qa.questions[qa.spotlight ?? -1]
  return {
    ...{ pending: first(pending), open: first(open), answered: first(answered), hidden: first(hidden) },
    counts: { pending: pending.length, open: open.length, answered: answered.length, hidden: hidden.length },
    spotlight: spotlit ? itemOf(spotlit, nameOf) : null,
  }
}
