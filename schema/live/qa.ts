// The questions that participants ask, and their order.
import type { EventOf, QaStatus } from './events.ts'

export interface QaQuestion {
  id: number
  /** No view gives it for a question that is not `named`. */
  seat: number
  named: boolean
  text: string
  at: number
  status: QaStatus
  pinned: boolean
  votes: number
}

export interface Qa {
  /** By id. */
  questions: QaQuestion[]
  /** By seat: its questions' ids by their keys, so that a resent one is stored once; and the ids that it has upvoted. */
  asked: Map<number, Map<string, number>>
  upvoted: Map<number, Set<number>>
  /** The one that fills the projector. */
  spotlight: number | null
  version: number
}

export const emptyQa = (): Qa => ({
  questions: [],
  asked: new Map(),
  upvoted: new Map(),
  spotlight: null,
  version: 0,
})

export const isListed = ({ status }: QaQuestion): boolean => status === 'open' || status === 'answered'

function setStatus(qa: Qa, question: QaQuestion, status: QaStatus): void {
  question.status = status
  if (status === 'open') return
  question.pinned = false
  if (qa.spotlight === question.id) qa.spotlight = null
}

export function applyToQa(
  qa: Qa,
  event: EventOf<'asked' | 'upvoted' | 'moderated' | 'pinned' | 'spotlit'>,
): void {
  qa.version++
  if (event.type === 'asked') {
    const [{ seat, key, named, text, at, pending }, id] = [event, qa.questions.length]
    // An erased one has no text left.
    const status = text === '' ? 'hidden' : pending ? 'pending' : 'open'
    qa.questions.push({ id, seat, named, text, at, status, pinned: false, votes: 0 })
    qa.asked.set(seat, (qa.asked.get(seat) ?? new Map()).set(key, id))
    return
  }
  const question = qa.questions[event.question ?? -1]
  if (event.type === 'spotlit') qa.spotlight = question?.text ? question.id : null
  if (!question?.text) return
  if (event.type === 'moderated') setStatus(qa, question, event.status)
  if (event.type === 'pinned') question.pinned = event.pinned
  if (event.type !== 'upvoted') return
  const upvoted = qa.upvoted.get(event.seat) ?? new Set()
  qa.upvoted.set(event.seat, upvoted)
  if (event.up) upvoted.add(question.id)
  else upvoted.delete(question.id)
  question.votes += event.up ? 1 : -1
}

/** A seat that is put out takes its questions and its votes along. */
export function removeFromQa(qa: Qa, seat: number): void {
  qa.version++
  for (const question of questionsOfSeat(qa, seat)) setStatus(qa, question, 'hidden')
  for (const id of qa.upvoted.get(seat) ?? []) {
    const question = qa.questions[id]
    if (question) question.votes--
  }
  qa.upvoted.delete(seat)
}

export const questionsOfSeat = (qa: Qa, seat: number): QaQuestion[] =>
  [...(qa.asked.get(seat)?.values() ?? [])].flatMap((id) => qa.questions[id] ?? [])

const byVotes = (a: QaQuestion, b: QaQuestion) =>
  Number(b.pinned) - Number(a.pinned) || b.votes - a.votes || a.id - b.id

type Lists = Record<QaStatus, QaQuestion[]>

const known = new WeakMap<Qa, { version: number; sorted: QaQuestion[]; lists: Lists }>()

/**
 * The questions of each status: pinned ones, then by votes, then the oldest first. It starts from the order that it
 * gave last, which a few votes hardly disturb, so sorting a hall's questions takes about one pass.
 */
export function qaLists(qa: Qa): Lists {
  const earlier = known.get(qa)
  if (earlier?.version === qa.version) return earlier.lists
  const sorted = (earlier?.sorted ?? []).concat(qa.questions.slice(earlier?.sorted.length)).sort(byVotes)
  const lists: Lists = { pending: [], open: [], answered: [], hidden: [] }
  for (const question of sorted) if (question.text) lists[question.status].push(question)
  known.set(qa, { version: qa.version, sorted, lists })
  return lists
}
