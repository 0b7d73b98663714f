import { Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { MISSING } from '#schema/api/reports.ts'
import { placeOf } from '#schema/reports/report.ts'
import { Mark, toneOf } from '../Mark.tsx'
import classes from '../Table.module.css'
import { Table } from '../Table.tsx'
import { useFigures } from '../use-figures.ts'
import { MissingList } from './MissingList.tsx'
import { NameCell, ParticipantPages } from './ParticipantPages.tsx'
import type { ReportProps } from './report.ts'

function Standings({ report }: ReportProps) {
  const { t } = useTranslation()
  const say = useFigures()
  const { graded, questions } = report.summary
  const optional = graded > 0 ? classes.optional : undefined
  const head = (
    <>
      {graded > 0 && <th>{t('reports.rank')}</th>}
      <th className={classes.name}>{t('reports.participant')}</th>
      {graded > 0 && (
        <>
          <th>{t('reports.score')}</th>
          <th>{t('reports.right')}</th>
          <th className={optional}>{t('reports.result')}</th>
        </>
      )}
      <th className={optional}>{t('reports.answers')}</th>
      <th className={classes.optional}>{t('reports.answerTime')}</th>
    </>
  )
  return (
    <ParticipantPages report={report}>
      {({ participants }) => (
        <Table label={t('reports.participants')} head={head}>
          {participants.map((person) => {
            const { seat, score, right, result, answered, elapsedMs } = person
            return (
              <tr key={seat}>
                {graded > 0 && (
                  <td>
                    <span className={classes.rank} data-medal={placeOf(person) ?? undefined}>
                      {say.number(placeOf(person))}
                    </span>
                  </td>
                )}
                <NameCell person={person} />
                {graded > 0 && (
                  <>
                    <td>
                      <b>{say.number(score)}</b>
                    </td>
                    <td>{say.outOf(right, graded)}</td>
                    <td className={optional}>
                      <Mark tone={toneOf(result ?? 0)}>{say.percent(result)}</Mark>
                    </td>
                  </>
                )}
                <td className={optional}>{say.outOf(answered, questions)}</td>
                <td className={classes.optional}>{say.time(answered > 0 ? elapsedMs / answered : null)}</td>
              </tr>
            )
          })}
        </Table>
      )}
    </ParticipantPages>
  )
}

export function ParticipantsTab({ report }: ReportProps) {
  const { t } = useTranslation()
  const { participants, graded } = report.summary
  return (
    <>
      {participants > 0 && <Standings report={report} />}
      {participants > 0 && graded > 0 && (
        <Text size="xs" c="dimmed" mt="xs">
          {t('reports.resultAbout')}
        </Text>
      )}
      {MISSING.map((why) => (
        <MissingList key={why} report={report} why={why} />
      ))}
    </>
  )
}
