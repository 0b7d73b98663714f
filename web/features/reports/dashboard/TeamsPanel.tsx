import { useTranslation } from 'react-i18next'
import { placeOf } from '#schema/reports/report.ts'
import { Panel } from '../Panel.tsx'
import classes from '../Table.module.css'
import { Table } from '../Table.tsx'
import { useFigures } from '../use-figures.ts'
import type { ReportProps } from './report.ts'

export function TeamsPanel({ report: { teams } }: ReportProps) {
  const { t } = useTranslation()
  const say = useFigures()
  const head = (
    <>
      <th>{t('reports.rank')}</th>
      <th className={classes.name}>{t('teams.team')}</th>
      <th>{t('reports.score')}</th>
      <th className={classes.optional}>{t('reports.result')}</th>
    </>
  )
  return (
    <Panel title={t('teams.title')} about={t('teams.about')}>
      <Table label={t('teams.byAverage')} head={head}>
        {teams.map((team) => (
          <tr key={team.team}>
            <td>
              <span className={classes.rank} data-medal={placeOf(team) ?? undefined}>
                {say.number(placeOf(team))}
              </span>
            </td>
            <th scope="row" className={classes.name}>
              {team.name}
              <small>{t('room.participants', { count: team.size })}</small>
            </th>
            <td>
              <b>{say.number(team.score)}</b>
            </td>
            <td className={classes.optional}>{say.percent(team.result)}</td>
          </tr>
        ))}
      </Table>
    </Panel>
  )
}
