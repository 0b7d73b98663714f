import { useTranslation } from 'react-i18next'
import { VerdictLegend, VerdictMark } from '../Mark.tsx'
import classes from '../Table.module.css'
import { Table } from '../Table.tsx'
import { useFigures } from '../use-figures.ts'
import { NameCell, ParticipantPages } from './ParticipantPages.tsx'
import { type ReportProps, useOpened, useQuestionName } from './report.ts'

/** Past this, a page has fewer rows. */
const MANY_QUESTIONS = 60

/** Participants by questions. */
export function GridTab({ report }: ReportProps) {
  const { t } = useTranslation()
  const say = useFigures()
  const nameOf = useQuestionName()
  const [, openSlide] = useOpened('slide')
  const { graded, questions } = report.summary
  const questionAt = new Map(report.questions.map((question) => [question.position, question]))

  function header(position: number) {
    // A question that has just opened may be in this page before it is in the report.
    const question = questionAt.get(position)
    const name = question && nameOf(question)
    return (
      <th key={position}>
        <button type="button" title={name} aria-label={name} onClick={() => openSlide(position + 1)}>
          {position + 1}
        </button>
        {graded > 0 && <small>{say.percent(question?.accuracy ?? null)}</small>}
      </th>
    )
  }
  return (
    <ParticipantPages report={report} pageSize={questions > MANY_QUESTIONS ? 10 : undefined}>
      {({ positions, participants }) => (
        <>
          <Table
            label={t('reports.grid')}
            matrix
            head={
              <>
                <th className={classes.name}>{t('reports.participant')}</th>
                {positions.map(header)}
                {graded > 0 && <th className={classes.total}>{t('reports.right')}</th>}
              </>
            }
          >
            {participants.map((person) => (
              <tr key={person.seat}>
                <NameCell person={person} brief />
                {positions.map((position, at) => (
                  <td key={position}>
                    <VerdictMark verdict={person.verdicts[at] ?? 'none'} />
                  </td>
                ))}
                {graded > 0 && <td className={classes.total}>{say.outOf(person.right, graded)}</td>}
              </tr>
            ))}
          </Table>
          <VerdictLegend />
        </>
      )}
    </ParticipantPages>
  )
}
