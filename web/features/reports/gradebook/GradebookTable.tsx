import { VisuallyHidden } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { GroupStat } from '#schema/api/groups.ts'
import { listedName } from '#schema/groups.ts'
import type { GradeCell } from '#schema/reports/gradebook.ts'
import { Mark, toneOf, VerdictMark } from '../Mark.tsx'
import { reportPath } from '../report-path.ts'
import classes from '../Table.module.css'
import { Table } from '../Table.tsx'
import { useFigures } from '../use-figures.ts'
import { Trend } from './Trend.tsx'

function Cell({ cell, session }: { cell: GradeCell; session: GroupStat['sessions'][number] }) {
  const { t } = useTranslation()
  const say = useFigures()
  if (cell.status !== 'present') {
    const name = t(`gradebook.marks.${cell.status}`)
    if (cell.status === 'unlisted') return <VisuallyHidden>{name}</VisuallyHidden>
    return (
      <Mark tone="none" role="img" aria-label={name} title={name}>
        {cell.status === 'absent' ? t('gradebook.absent') : '…'}
      </Mark>
    )
  }
  const { run, seat, result, right, graded } = cell
  return (
    <Link to={`${reportPath(session)}?run=${run}&seat=${seat}`}>
      {cell.working ? (
        <Mark tone="none" role="img" aria-label={t('gradebook.working')} title={t('gradebook.working')}>
          …
        </Mark>
      ) : result === null ? (
        <VerdictMark verdict="given" name={t('gradebook.marks.present')} />
      ) : (
        <Mark tone={toneOf(result)} title={say.outOf(right, graded)}>
          {say.percent(result)}
        </Mark>
      )}
    </Link>
  )
}

export function GradebookTable({ sessions, members }: Pick<GroupStat, 'sessions' | 'members'>) {
  const { t } = useTranslation()
  const say = useFigures()
  const head = (
    <>
      <th className={classes.name}>{t('reports.participant')}</th>
      {sessions.map((session) => (
        <th key={session.id}>
          <Link to={reportPath(session)} className={classes.session} title={session.name}>
            {t('gradebook.day', { value: new Date(session.date_start) })}
            <small>{session.name}</small>
          </Link>
        </th>
      ))}
      <th className={classes.total}>{t('gradebook.mean')}</th>
      <th className={classes.total}>{t('gradebook.absences')}</th>
      <th className={classes.total}>{t('gradebook.trend')}</th>
    </>
  )
  return (
    <Table label={t('gradebook.title')} head={head} matrix fromEnd>
      {members.map(({ id, cells, result, absent, trend, ...member }) => (
        <tr key={id}>
          <th scope="row" className={classes.name}>
            {listedName(member)}
          </th>
          {sessions.map((session, at) => (
            <td key={session.id}>{cells[at] && <Cell cell={cells[at]} session={session} />}</td>
          ))}
          <td className={classes.total}>
            <b>{say.percent(result)}</b>
          </td>
          <td className={classes.total}>{absent}</td>
          <td className={classes.total}>
            <Trend change={trend} />
          </td>
        </tr>
      ))}
    </Table>
  )
}
