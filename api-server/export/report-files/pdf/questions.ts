import { LIMITS } from '#schema/plans/limits.ts'
import { hardestOf, isAsked, type Question } from '#schema/reports/report.ts'
import { BETWEEN } from '#schema/slide-types/chart.ts'
import { COLORS } from '../../report-colors.ts'
import { inSeconds, votesOf } from '../wording.ts'
import { continuation, fillBox, heading, kept, listOf, paragraph, restNote } from './blocks.ts'
import { bar, INDENT } from './charts/bars.ts'
import { printerOf } from './charts/charts.ts'
import type { Block, Desk } from './pages.ts'
import { BODY, SMALL } from './type.ts'

/** A longer one is a passage to read, and is not set in bold. */
const SHORT_TITLE = 240

function titleBlock({ set, write, titleOf, width }: Desk, question: Question, first: boolean): Block {
  const text = titleOf(question)
  const title = set(
    text,
    text.length > SHORT_TITLE ? { size: 9.5 } : { size: 10.5, bold: true },
    width - INDENT,
  )
  const above = first ? 0 : 12
  return {
    gap: first ? 10 : 12,
    height: above + title.height,
    draw(context, y) {
      if (y > 0 && !first) fillBox(context, { x: 0, y, width, height: 0.5 }, COLORS.rule)
      fillBox(context, { x: 0, y: y + above - 0.5, width: 19, height: 15 }, COLORS.accent, 4)
      const type = { size: 8, bold: true, color: COLORS.paper, align: 'center' } as const
      write(context, String(question.position + 1), type, 9.5, y + above + 7)
      title.draw(context, INDENT, y + above)
    },
  }
}

function factsOf({ t, show }: Desk, question: Question): string {
  const { type, answered, accuracy, partly, averageMs, open, voided, hidden } = question
  return [
    t.types[type],
    isAsked(question) ? t.answered(answered) : t.spins(answered),
    accuracy !== null && `${t.accuracy}: ${show('percent', accuracy)}`,
    partly > 0 && `${t.verdicts.partly}: ${show('count', partly)}`,
    averageMs !== null && `${t.averageTime}: ${show('seconds', inSeconds(averageMs))}`,
    open && t.open,
    hidden && t.hidden(hidden),
    voided && t.voided,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** `name` says which of a question's two votes this is. */
function voteBlocks(desk: Desk, vote: Question, name: string | null, entries: number): Block[] {
  const { t, show } = desk
  const { most = entries, print } = printerOf(vote)
  const rows = vote.rows.slice(0, most)
  const facts = [
    name,
    t.answered(vote.answered),
    vote.accuracy !== null && `${t.accuracy}: ${show('percent', vote.accuracy)}`,
  ]
  return [
    ...kept(
      name ? [paragraph(desk, facts.filter(Boolean).join(' · '), { size: 8.5, bold: true }, 7, INDENT)] : [],
    ),
    ...(rows.length > 0
      ? print(desk, { ...vote, rows })
      : [paragraph(desk, t.noAnswers, { ...BODY, color: COLORS.muted }, 5, INDENT)]),
    ...restNote(desk, rows.length, vote.rowCount, INDENT),
  ]
}

function questionBlocks(desk: Desk, question: Question, entries: number, first: boolean): Block[] {
  const { t } = desk
  const { most = entries, isKey } = printerOf(question)
  const rows = question.rows.slice(0, most)
  const ticked = rows.flatMap(({ text, right }) => (right ? text : [])).join(BETWEEN)
  const key = question.key !== null && !isKey && question.key !== ticked ? `${t.key}: ${question.key}` : null
  return [
    ...kept([
      titleBlock(desk, question, first),
      paragraph(desk, factsOf(desk, question), SMALL, 2, INDENT),
      ...(key ? [paragraph(desk, key, { size: 8.5, color: COLORS.good }, 3, INDENT)] : []),
    ]),
    ...listOf(
      [
        ...votesOf(question, t).flatMap(([vote, name]) => voteBlocks(desk, vote, name, entries)),
        ...(question.explanation
          ? [paragraph(desk, `${t.explanation}: ${question.explanation}`, { ...SMALL, size: 8.5 }, 5, INDENT)]
          : []),
      ],
      [continuation(desk, `${t.question} ${question.position + 1}`)],
    ),
  ]
}

export function questionsSection(desk: Desk, questions: readonly Question[]): Block[] {
  if (questions.length === 0) return []
  const lists = questions.filter((question) => printerOf(question).most === undefined).length
  const entries = Math.min(LIMITS.printed.entries, Math.floor(LIMITS.printed.entriesInAll / lists))
  return [
    ...heading(desk, desk.t.questions, desk.t.numbering),
    ...questions.flatMap((question, at) => questionBlocks(desk, question, entries, at === 0)),
  ]
}

export function hardestSection(desk: Desk, questions: readonly Question[]): Block[] {
  const { t, titleOf } = desk
  const rows = hardestOf(questions).map((question) =>
    bar(desk, {
      ...{ mark: String(question.position + 1), text: titleOf(question), lines: 2 },
      ...{ share: question.accuracy, count: t.of(question.right, question.answered), color: COLORS.accent },
    }),
  )
  return rows.length > 0 ? [...heading(desk, t.hardest, t.hardestAbout), ...listOf(rows)] : []
}
