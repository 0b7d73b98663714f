import { Box, Text, Title } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'

import { listPresentations } from '#schema/api/presentations.ts'
import { listSessions } from '#schema/api/sessions.ts'
import { useCall } from '../../app/api.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { Pages } from '../../ui/Pages.tsx'

import { usePageTitle } from '../../ui/use-page-title.ts'
import { Entries } from '../library/Entries.tsx'
import { NoDecks } from '../library/NoDecks.tsx'
import { SessionList } from './SessionList.tsx'

const PAGE_SIZE = 8

export function LaunchPage() {
  const { t } = useTranslation()
  const [deckPage, setDeckPage] = useState(1)
  const [sessionPage, setSessionPage] = useState(1)
  const decks = useCall(
    listPresentations,
    { query: { can: 'present', sort: 'last_modified', page: deckPage, limit: PAGE_SIZE } },
    { paged: true },
  )
  const history = useCall(
    listSessions,
    { query: { state: 'past', page: sessionPage, limit: PAGE_SIZE } },
    { paged: true },
  )
  const running = useCall(listSessions, { query: { state: 'running', limit: 100 } }).data?.sessions ?? []
  usePageTitle(t('menu.sessions'))
  return (
    <>
      <Title mb="lg">{t('menu.sessions')}</Title>
      {running.length > 0 && (
        <Box mb="xl">
          <SessionList sessions={running} />
        </Box>
      )}
      <Title order={2} size="h4" mb="md">
        {t('launch.pick')}
      </Title>
      <Loaded query={decks}>
        {({ presentations, totalCount }) => (
          <>
            {totalCount === 0 ? <NoDecks /> : <Entries entries={presentations} />}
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
              <SessionList sessions={sessions} />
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
