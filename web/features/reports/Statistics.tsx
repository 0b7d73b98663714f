import { SimpleGrid, Stack } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { getStatistics } from '#schema/api/reports.ts'
import { useCall } from '../../app/api.ts'
import { Figure, Figures } from '../../ui/Figures.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Columns } from './charts/Columns.tsx'
import { NoReports } from './NoReports.tsx'
import { Panel } from './Panel.tsx'
import { againIn } from './polling.ts'
import { useReportedDeck } from './ReportsPage.tsx'
import { StillCounting } from './StillCounting.tsx'
import classes from './Table.module.css'
import { Table } from './Table.tsx'
import { useFigures } from './use-figures.ts'

/** Over all the sessions that I may present, or those of one presentation. */
export function Statistics() {
  const { t } = useTranslation()
  const say = useFigures()
  const presentation_id = useReportedDeck()
  const statistics = useCall(
    getStatistics,
    { query: { presentation_id, utc_offset: -new Date().getTimezoneOffset() } },
    { poll: (reply) => againIn(false, reply?.pending) },
  )
  return (
    <Loaded query={statistics}>
      {({ totals, months, presentations, pending }) => {
        if (totals.sessions === 0 && pending === 0) return <NoReports />
        const monthly = (title: string, figure: 'participants' | 'accuracy') => (
          <Panel title={title}>
            <Columns
              label={title}
              top={figure === 'accuracy' ? 1 : undefined}
              columns={months.map(({ month, [figure]: value }) => ({
                name: t('reports.month', { value: new Date(`${month}-15`) }),
                value: value ?? 0,
                text:
                  figure === 'accuracy'
                    ? value === null
                      ? ''
                      : say.percent(value)
                    : value
                      ? say.number(value)
                      : '',
              }))}
            />
          </Panel>
        )
        return (
          <>
            <StillCounting pending={pending} />
            <Figures>
              <Figure
                name={t('menu.sessions')}
                value={say.number(totals.sessions)}
                about={t('reports.sessionsAbout')}
              />
              <Figure
                name={t('reports.participants')}
                value={say.number(totals.participants)}
                about={t('reports.participationsAbout')}
              />
              <Figure
                name={t('reports.answers')}
                value={say.number(totals.answers)}
                about={t('reports.answersAbout')}
              />
              <Figure
                name={t('reports.completion')}
                value={say.percent(totals.completion)}
                about={t('reports.completionAbout')}
              />
              <Figure
                name={t('reports.accuracy')}
                value={say.percent(totals.accuracy)}
                about={t('reports.accuracyAbout')}
              />
              <Figure
                name={t('reports.answerTime')}
                value={say.time(totals.averageMs)}
                about={t('reports.onAverage')}
              />
            </Figures>
            <Stack>
              <SimpleGrid cols={{ base: 1, lg: 2 }}>
                {monthly(t('reports.participantsByMonth'), 'participants')}
                {monthly(t('reports.accuracyByMonth'), 'accuracy')}
              </SimpleGrid>
              {presentation_id === undefined && (
                <Table
                  label={t('reports.topDecks')}
                  head={
                    <>
                      <th className={classes.name}>{t('reports.topDecks')}</th>
                      <th className={classes.optional}>{t('menu.sessions')}</th>
                      <th>{t('reports.participants')}</th>
                      <th className={classes.optional}>{t('reports.completion')}</th>
                      <th>{t('reports.accuracy')}</th>
                    </>
                  }
                >
                  {presentations.map(({ id, name, sessions, participants, completion, accuracy }) => (
                    <tr key={id}>
                      <th scope="row" className={classes.name}>
                        <Link to={`/reports/${id}`}>{name}</Link>
                      </th>
                      <td className={classes.optional}>{say.number(sessions)}</td>
                      <td>{say.number(participants)}</td>
                      <td className={classes.optional}>{say.percent(completion)}</td>
                      <td>{say.percent(accuracy)}</td>
                    </tr>
                  ))}
                </Table>
              )}
            </Stack>
          </>
        )
      }}
    </Loaded>
  )
}
