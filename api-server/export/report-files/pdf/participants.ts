// The tables of a session's people: their results, their answers, and what they wrote.

import type { Missing } from '#schema/api/reports.ts'
import { ratio } from '#schema/arithmetic.ts'
import { PRESENTER } from '#schema/live/state.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { isAsked, placeOf, type SessionReport, VERDICTS, type Verdict } from '#schema/reports/report.ts'
import { COLORS } from '../../report-colors.ts'
import { inSeconds, onlyIf } from '../wording.ts'
import { continuation, heading, notice, restNote, restOf } from './blocks.ts'
import type { Block, Desk } from './pages.ts'
import { figureColumn, type TableCell, type TableColumn, table } from './table.ts'

const { printed } = LIMITS
const NAME_WIDTH = 140
/** The table of participants has each name in full. */
const NAME_LINES = 2
const MARK_WIDTH = { least: 15, most: 72 }

const MARKS = {
  right: { text: '✓', color: COLORS.good, fill: COLORS.goodWash },
  partly: { text: '½', color: COLORS.fair, fill: COLORS.fairWash },
  wrong: { text: '✗', color: COLORS.bad, fill: COLORS.badWash },
  given: { text: '•', color: COLORS.accent },
  none: { text: '–', color: COLORS.muted },
} satisfies Record<Verdict, TableCell>

export function participantsSection(desk: Desk, { summary, participants }: SessionReport): Block[] {
  if (participants.length === 0) return []
  const { t, show, nameOf } = desk
  const shown = participants.slice(0, printed.participants)
  const ifGraded = <Item>(...items: Item[]) => onlyIf(summary.graded > 0, ...items)
  const columns = [
    figureColumn(summary.graded > 0 ? t.rank : t.number, 38),
    { title: t.name },
    ...ifGraded(
      figureColumn(t.points, 52),
      { ...figureColumn(t.result, 56), bold: true },
      figureColumn(t.rightCount, 56),
    ),
    ...[figureColumn(t.answerCount, 56), figureColumn(t.averageTime, 72)],
  ]
  const rows = shown.map((participant, at): TableCell[] => {
    const { late, joinedAt, email, nickname, team, score, result, right, answered, elapsedMs } = participant
    return [
      show('count', summary.graded > 0 ? placeOf(participant) : at + 1),
      {
        text: nameOf(participant),
        under:
          [email, nickname, team, late && t.late(desk.clock(joinedAt))].filter(Boolean).join(' · ') ||
          undefined,
      },
      ...ifGraded(show('points', score), show('percent', result), t.of(right, summary.graded)),
      summary.questions > 0 ? t.of(answered, summary.questions) : show('count', null),
      show('seconds', inSeconds(ratio(elapsedMs, answered))),
    ]
  })
  const dense = shown.some(({ email, nickname, team, late }) => email || nickname || team || late)
  const after = restNote(desk, shown.length, participants.length)
  return [
    ...heading(
      desk,
      t.participants,
      ...ifGraded(t.resultAbout),
      ...restOf(desk, shown.length, participants.length),
    ),
    ...table(desk, { columns, rows, after, dense, resume: continuation(desk, t.participants) }),
  ]
}

export function absentSection(desk: Desk, absent: readonly Missing[]): Block[] {
  const [{ t }, shown] = [desk, absent.slice(0, printed.participants)]
  if (shown.length === 0) return []
  return [
    ...heading(desk, t.absentees, ...restOf(desk, shown.length, absent.length)),
    ...table(desk, {
      columns: [
        { title: t.number, width: 38, align: 'right' },
        { title: t.name },
        { title: t.email, width: 200 },
      ],
      rows: shown.map(({ name, email }, at) => [String(at + 1), name, email ?? '']),
      resume: continuation(desk, t.absentees),
      after: restNote(desk, shown.length, absent.length),
    }),
  ]
}

export const gridFits = ({ width }: Desk, { summary }: SessionReport): boolean =>
  NAME_WIDTH + summary.questions * MARK_WIDTH.least <= width

export function gridSection(desk: Desk, report: SessionReport): Block[] {
  const [{ t, nameOf }, { summary, questions, participants, verdictsOf }] = [desk, report]
  if (summary.answers === 0) return []
  if (summary.questions > printed.gridQuestions)
    return [...heading(desk, t.grid), notice(desk, t.gridTooLarge)]
  const shown = participants.slice(0, printed.gridParticipants)
  const width = Math.min(MARK_WIDTH.most, (desk.width - NAME_WIDTH) / summary.questions)
  const marks = questions.filter(isAsked).map(
    ({ position }): TableColumn => ({
      title: { text: String(position + 1), size: width < 20 ? 6.5 : 7.5 },
      ...{ width, align: 'center', bold: true },
    }),
  )
  const verdicts = shown.map(({ seat }) => verdictsOf(seat))
  const legend = VERDICTS.filter((verdict) => verdicts.some((row) => row.includes(verdict))).map((verdict) =>
    t.means(MARKS[verdict].text, t.verdicts[verdict].toLowerCase()),
  )
  return [
    ...heading(desk, t.grid, `${legend.join(', ')}.`, ...restOf(desk, shown.length, participants.length)),
    ...table(desk, {
      columns: [{ title: t.name, lines: NAME_LINES }, ...marks],
      dense: true,
      rows: shown.map((each, at) => [nameOf(each), ...(verdicts[at] ?? []).map((verdict) => MARKS[verdict])]),
      resume: continuation(desk, t.grid),
      after: restNote(desk, shown.length, participants.length),
    }),
  ]
}

export function chatSection(desk: Desk, { chat, participants }: SessionReport): Block[] {
  const { t, show, clock, fullDay } = desk
  const [shown, authorOf] = [chat.slice(0, printed.chatLines), desk.authors(participants)]
  if (shown.length === 0) return []
  const oneDay = new Set(shown.map(({ at }) => fullDay(at))).size === 1
  return [
    ...heading(desk, t.chat, ...restOf(desk, shown.length, chat.length)),
    ...table(desk, {
      columns: [
        { title: t.time, width: oneDay ? 42 : 98, color: COLORS.muted },
        { title: t.author, width: 120, lines: NAME_LINES },
        { title: t.message },
      ],
      rows: shown.map((line) => [
        oneDay ? clock(line.at) : show('date', line.at),
        { text: authorOf(line), bold: line.seat === PRESENTER },
        line.text,
      ]),
      resume: continuation(desk, t.chat),
      after: restNote(desk, shown.length, chat.length),
    }),
  ]
}
