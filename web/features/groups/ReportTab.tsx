import { Group, Progress, Text } from '@mantine/core'
import { IconAlertTriangle, IconChartBar } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { hasCode } from '#schema/api/errors.ts'
import { getGroupStat } from '#schema/api/groups.ts'
import { listedName } from '#schema/groups.ts'
import { useCall } from '../../app/api.ts'
import { Loaded, Notice } from '../../ui/Notice.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { Row, Rows } from '../../ui/Rows.tsx'
import { useListing } from '../../ui/use-list.ts'
import { useGroupId } from './GroupPage.tsx'

const PAGE_SIZE = 50

/** Who took part, and how often. */
export function ReportTab() {
  const { t } = useTranslation()
  const { query, pages } = useListing(PAGE_SIZE)
  const stat = useCall(getGroupStat, { params: { id: useGroupId() }, query }, { paged: true })
  if (hasCode(stat.error, 'internal'))
    return <Notice icon={IconAlertTriangle} title={t('loadFailed')} text={t('groups.reportFailed')} />
  return (
    <Loaded query={stat}>
      {({ members, sessionCount, totalCount }) =>
        sessionCount === 0 || totalCount === 0 ? (
          <Notice icon={IconChartBar} title={t('groups.noReportTitle')} text={t('groups.noReportText')} />
        ) : (
          <>
            <Text c="dimmed" mb="md">
              {t('groups.attendanceAbout')}
            </Text>
            <Rows>
              {members.map(({ id, attended, date_start, ...member }) => (
                <Row
                  key={id}
                  name={listedName(member)}
                  details={
                    date_start ? t('groups.lastSeen', { value: new Date(date_start) }) : t('groups.neverSeen')
                  }
                  aside={
                    <Group gap="sm" wrap="nowrap" flex="0 1 16rem">
                      <Progress
                        flex={1}
                        miw={80}
                        value={(100 * attended) / sessionCount}
                        aria-label={t('groups.attendance')}
                      />
                      <Text size="sm" fw={600} miw={56} ta="right">
                        {t('groups.attended', { attended, total: sessionCount })}
                      </Text>
                    </Group>
                  }
                />
              ))}
            </Rows>
            <Pages {...pages} totalCount={totalCount} />
          </>
        )
      }
    </Loaded>
  )
}
