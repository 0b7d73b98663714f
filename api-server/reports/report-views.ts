// The parts of a report that one call asks for.

import { ApiError } from '#schema/api/errors.ts'
import type { PARTICIPANT_SORTS } from '#schema/api/reports.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { isAsked, type Participant, type Question, type SessionReport } from '#schema/reports/report.ts'
import { sortKeyOf } from '#schema/sort-key.ts'
import { foldText } from '#schema/text.ts'
import { type Page, pageOf } from '../platform/paging.ts'

/** In participants. A run of this size is summed up as soon as it ends, and its overview is stored. */
export const LARGE_RUN = 500

const withFirstRows = <Chart extends Pick<Question, 'rows'>>(chart: Chart): Chart => ({
  ...chart,
  rows: chart.rows.slice(0, LIMITS.chartRows),
})

export function overview({ summary, questions, chat, qa, teams, repairs }: SessionReport) {
  return {
    ...{ summary, teams, repairs },
    questions: questions.map(({ first, ...question }) =>
      question.chart === 'draws'
        ? question
        : { ...withFirstRows(question), ...(first && { first: withFirstRows(first) }) },
    ),
    chatCount: chat.length,
    qaCount: qa.length,
  }
}

function byName(participants: readonly Participant[]): Participant[] {
  return participants
    .map((participant) => ({ participant, key: sortKeyOf(participant.name) }))
    .sort((a, b) => (a.key === b.key ? 0 : a.key < b.key ? -1 : 1))
    .map(({ participant }) => participant)
}

export interface ParticipantQuery extends Page {
  search: string
  sort: (typeof PARTICIPANT_SORTS)[number]
}

export function participantPage(report: SessionReport, { search, sort, ...page }: ParticipantQuery) {
  const words = foldText(search).split(' ').filter(Boolean)
  const matching = report.participants.filter(({ name, email, nickname = '', team = '' }) =>
    words.every((word) => foldText(`${name} ${email ?? ''} ${nickname} ${team}`).includes(word)),
  )
  const sorted = sort.startsWith('name') ? byName(matching) : matching
  if (sort.endsWith('reverse')) sorted.reverse()
  return {
    positions: report.questions.filter(isAsked).map(({ position }) => position),
    participants: pageOf(sorted, page).map((each) => ({ ...each, verdicts: report.verdictsOf(each.seat) })),
    totalCount: sorted.length,
  }
}

export function oneParticipant({ participants, answersOf }: SessionReport, seat: number) {
  const participant = participants.find((each) => each.seat === seat)
  if (!participant) throw new ApiError('not_found')
  return { ...participant, answers: answersOf(seat) }
}

export function answerPage(report: SessionReport, position: number, page: Page) {
  const seats = report.seatsThatAnswered(position)
  const names = new Map(report.participants.map(({ seat, name }) => [seat, name]))
  const answers = pageOf(seats, page).flatMap((seat) =>
    report.answersOf(seat, position).map((answer) => ({ ...answer, seat, name: names.get(seat) ?? '' })),
  )
  return { answers, totalCount: seats.length }
}

/** All of it, as the bytes of a JSON file. */
export function asFile(
  { summary, questions, participants, chat, qa, teams, repairs, answersOf }: SessionReport,
  session: object,
) {
  const answering = participants.map((each) => ({ ...each, answers: answersOf(each.seat) }))
  return new TextEncoder().encode(
    JSON.stringify({ ...session, summary, questions, participants: answering, chat, qa, teams, repairs }),
  )
}
