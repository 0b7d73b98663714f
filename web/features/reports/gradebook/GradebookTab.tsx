import { Box, Group, Text, Title } from '@mantine/core'
import { IconAlertTriangle, IconChartBar } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { hasCode } from '#schema/api/errors.ts'
import { type GroupStat, getGroupStat } from '#schema/api/groups.ts'
import { useCall } from '../../../app/api.ts'
import { Actions } from '../../../ui/Actions.tsx'
import { Figure, Figures } from '../../../ui/Figures.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Notice } from '../../../ui/Notice.tsx'
import { Pages } from '../../../ui/Pages.tsx'
import { useListing } from '../../../ui/use-listing.ts'
import { ReportDownloads } from '../../export/ReportDownloads.tsx'
import { useGroupId } from '../../groups/GroupPage.tsx'
import { Columns } from '../charts/Columns.tsx'
import { Panel } from '../Panel.tsx'
import { againIn } from '../polling.ts'
import { StillCounting } from '../StillCounting.tsx'
import { useFigures } from '../use-figures.ts'
import { GradebookTable } from './GradebookTable.tsx'
import { Trend } from './Trend.tsx'

const PAGE_SIZE = 50

function TrendChart({ sessions }: Pick<GroupStat, 'sessions'>) {
  const { t } = useTranslation()
  const say = useFigures()
  const columns = sessions.flatMap(({ name: title, date_start, result: value }) =>
    value === null
      ? []
      : { name: t('gradebook.day', { value: new Date(date_start) }), title, value, text: say.percent(value) },
  )
  if (columns.length < 2) return null
  return (
    <Box mt="lg">
      <Panel title={t('gradebook.trend')} about={t('gradebook.trendChartAbout')}>
        <Columns label={t('gradebook.trend')} columns={columns} top={1} />
      </Panel>
    </Box>
  )
}

/** A group's report. */
export function GradebookTab() {
  const { t } = useTranslation()
  const say = useFigures()
  const id = useGroupId()
  const { query, pages } = useListing(PAGE_SIZE)
  const stat = useCall(
    getGroupStat,
    { params: { id }, query },
    {
      paged: true,
      poll: (reply) =>
        againIn(
          reply?.sessions.some(({ running }) => running),
          reply?.pending,
        ),
    },
  )
  if (hasCode(stat.error, 'internal') || hasCode(stat.error, 'report_failed'))
    return <Notice icon={IconAlertTriangle} title={t('loadFailed')} text={t('groups.reportFailed')} />
  return (
    <Loaded query={stat}>
      {({ groupName, sessions, members, sessionCount, totalCount, attendance, result, trend, pending }) =>
        sessionCount === 0 || totalCount === 0 ? (
          <Notice icon={IconChartBar} title={t('groups.noReportTitle')} text={t('groups.noReportText')} />
        ) : (
          <>
            <StillCounting pending={pending} />
            <Figures>
              <Figure
                name={t('menu.sessions')}
                value={say.number(sessionCount)}
                about={t('gradebook.sessionsAbout')}
              />
              <Figure
                name={t('gradebook.attendance')}
                value={say.percent(attendance)}
                about={t('reports.onAverage')}
              />
              <Figure
                name={t('gradebook.meanResult')}
                value={say.percent(result)}
                about={t('gradebook.meanResultAbout')}
              />
              <Figure
                name={t('gradebook.trend')}
                value={<Trend change={trend} />}
                about={t('gradebook.trendAbout')}
              />
            </Figures>
            <Group justify="space-between" mt="lg" mb="sm" gap="xs">
              <Title order={2} size="h4">
                {t('gradebook.title')}
              </Title>
              <Actions>
                <ReportDownloads group={{ id, name: groupName }} />
              </Actions>
            </Group>
            <GradebookTable sessions={sessions} members={members} />
            <Text size="xs" c="dimmed" mt="xs">
              {t('gradebook.legend')}{' '}
              {pending === 0 &&
                sessions.length < sessionCount &&
                t('gradebook.latest', { shown: sessions.length, total: sessionCount })}
            </Text>
            <Pages {...pages} totalCount={totalCount} />
            <TrendChart sessions={sessions} />
          </>
        )
      }
    </Loaded>
  )
}
