import { Group, Stack, Text } from '@mantine/core'
import { IconListDetails, IconTrash } from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { type Figures, listReports } from '#schema/api/reports.ts'
import type { Session } from '#schema/api/sessions.ts'
import { useCall } from '../../app/api.ts'
import { ItemMenu } from '../../ui/ItemMenu.tsx'
import { ListTools, NothingFound } from '../../ui/ListTools.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { Row, Rows } from '../../ui/Rows.tsx'
import { SelectionBar, Tick, useSelection } from '../../ui/Selection.tsx'
import { useSortedListing } from '../../ui/use-listing.ts'
import { useReportExport } from '../export/use-report-export.ts'
import { RunningBadge } from '../launch/RunningBadge.tsx'
import { SESSION_ORDER } from '../launch/SessionList.tsx'
import { DeleteSessions } from './DeleteSessions.tsx'
import { NoReports } from './NoReports.tsx'
import { againIn } from './polling.ts'
import { useReportedDeck } from './ReportsPage.tsx'
import { reportPath } from './report-path.ts'
import { useFigures } from './use-figures.ts'
import { useSessionFacts } from './use-session-facts.ts'

function Numbers({ figures }: { figures: Figures | null }) {
  const { t } = useTranslation()
  const say = useFigures()
  const numbers = {
    participants: say.number(figures?.participants ?? 0),
    completion: say.percent(figures?.completion ?? null),
    accuracy: say.percent(figures?.accuracy ?? null),
  }
  return (
    <Group gap="lg" wrap="nowrap">
      {(['participants', 'completion', 'accuracy'] as const).map((name) => (
        <Stack key={name} gap={0} visibleFrom={name === 'completion' ? 'xs' : undefined}>
          <Text fw={700}>{numbers[name]}</Text>
          <Text size="xs" c="dimmed">
            {t(`reports.${name}`)}
          </Text>
        </Stack>
      ))}
    </Group>
  )
}

function ReportMenu({ session, name, onDelete }: { session: Session; name: string; onDelete(): void }) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const actions = [
    ...useReportExport({ session }),
    useReportedDeck() === undefined && {
      icon: IconListDetails,
      label: t('reports.ofDeck'),
      run: () => navigate(`/reports/${session.id_presentation}`),
    },
    { icon: IconTrash, label: t('reports.deleteSession'), danger: true, run: onDelete },
  ]
  return <ItemMenu name={name} actions={actions} />
}

/** Every run, since each has a report of its own. */
export function ReportList() {
  const { t } = useTranslation()
  const factsOf = useSessionFacts()
  const { query, pages, sorting, searching } = useSortedListing(SESSION_ORDER)
  const list = useCall(
    listReports,
    { query: { ...query, presentation_id: useReportedDeck() } },
    {
      paged: true,
      poll: (reply) =>
        againIn(
          reply?.sessions.some(({ running }) => running),
          reply?.pending,
        ),
    },
  )
  const selection = useSelection(list.data?.sessions, query)
  const [doomed, setDoomed] = useState<Session[]>()
  return (
    <Loaded query={list}>
      {({ sessions, totalCount }) =>
        totalCount === 0 && !query.search && !list.isPlaceholderData ? (
          <NoReports />
        ) : (
          <>
            <ListTools searching={{ ...searching, label: t('reports.search') }} sorting={sorting} />
            {totalCount === 0 ? (
              <NothingFound {...searching} />
            ) : (
              <>
                <SelectionBar selection={selection} onDelete={setDoomed} />
                <Rows>
                  {sessions.map((session) => {
                    const name = `${session.name}, ${t('dateTime', { value: new Date(session.date_start) })}`
                    return (
                      <Row
                        key={`${session.id} ${session.run}`}
                        name={session.name}
                        details={factsOf(session)}
                        to={`${reportPath(session)}?run=${session.run}`}
                        before={<Tick selection={selection} item={session} name={name} />}
                        aside={
                          <>
                            {session.running && <RunningBadge {...session} />}
                            <Numbers figures={session.figures} />
                          </>
                        }
                      >
                        <ReportMenu session={session} name={name} onDelete={() => setDoomed([session])} />
                      </Row>
                    )
                  })}
                </Rows>
              </>
            )}
            <Pages {...pages} totalCount={totalCount} />
            {doomed && <DeleteSessions sessions={doomed} onClose={() => setDoomed(undefined)} />}
          </>
        )
      }
    </Loaded>
  )
}
