import { Badge, Button, Group, Paper, Stack, Text, Title } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { listPresentations } from '#schema/api/presentations.ts'
import { listSessions, type Session } from '#schema/api/sessions.ts'
import { useCall } from '../../app/api.ts'
import { Loaded } from '../../ui/Notice.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { spacedCode } from '../../ui/stage/code.ts'
import { usePageTitle } from '../../ui/use-page-title.ts'
import { DeckGrid } from '../library/DeckGrid.tsx'
import { resultsPath } from '../results/results-path.ts'

const PAGE_SIZE = 8

function SessionRow({ session }: { session: Session }) {
  const { t } = useTranslation()
  const running = session.date_end === null
  return (
    <Paper component="li" withBorder p="sm" px="md" display="block">
      <Group gap="sm">
        <Stack gap={0} flex="1 1 14rem">
          <Text fw={600}>{session.name}</Text>
          <Text size="sm" c="dimmed">
            {t('dateTime', { value: new Date(session.date_start) })} ·{' '}
            {t('room.codeIs', { code: spacedCode(session.code) })}
          </Text>
        </Stack>
        {running && (
          <>
            <Badge variant="dot" color="teal" tt="none">
              {t('launch.running')}
            </Badge>
            <Button component={Link} to={`/room/${session.code}`} size="xs" variant="light">
              {t('launch.resume')}
            </Button>
          </>
        )}
        <Button component={Link} to={resultsPath(session)} size="xs" variant="default">
          {t('results.title')}
        </Button>
      </Group>
    </Paper>
  )
}

export function LaunchPage() {
  const { t } = useTranslation()
  const [deckPage, setDeckPage] = useState(1)
  const [sessionPage, setSessionPage] = useState(1)
  const decks = useCall(
    listPresentations,
    { query: { can: 'present', sort: 'last_modified', page: deckPage, limit: PAGE_SIZE } },
    { paged: true },
  )
  const history = useCall(listSessions, { query: { page: sessionPage, limit: PAGE_SIZE } }, { paged: true })
  usePageTitle(t('menu.sessions'))
  return (
    <>
      <Title mb="lg">{t('menu.sessions')}</Title>
      <Title order={2} size="h4" mb="md">
        {t('launch.pick')}
      </Title>
      <Loaded query={decks}>
        {({ presentations, totalCount }) => (
          <>
            <DeckGrid decks={presentations} />
            <Pages page={deckPage} pageSize={PAGE_SIZE} totalCount={totalCount} onChange={setDeckPage} />
          </>
        )}
      </Loaded>
      <Title order={2} size="h4" mt="xl" mb="md">
        {t('launch.history')}
      </Title>
      <Loaded query={history}>
        {({ sessions, totalCount }) =>
          totalCount === 0 ? (
            <Text c="dimmed">{t('launch.noSessions')}</Text>
          ) : (
            <>
              <Stack component="ul" gap="xs" m={0} p={0}>
                {sessions.map((session) => (
                  <SessionRow key={session.id} session={session} />
                ))}
              </Stack>
              <Pages
                page={sessionPage}
                pageSize={PAGE_SIZE}
                totalCount={totalCount}
                onChange={setSessionPage}
              />
            </>
          )
        }
      </Loaded>
    </>
  )
}
