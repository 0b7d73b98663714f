import { Box, Text, Title } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { listPresentations } from '#schema/api/presentations.ts'
import { listSessions } from '#schema/api/sessions.ts'
import { useCall } from '../../app/api.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { usePages } from '../../ui/use-pages.ts'
import { Entries } from '../library/Entries.tsx'
import { NoDecks } from '../library/NoDecks.tsx'
import { SessionList } from './SessionList.tsx'

const PAGE_SIZE = 8

export function LaunchPage() {
  const { t } = useTranslation()
  const deckPaging = usePages(PAGE_SIZE)
  const sessionPaging = usePages(PAGE_SIZE)
  const decks = useCall(
    listPresentations,
    { query: { can: 'present', sort: 'last_modified', ...deckPaging.query } },
    { paged: true },
  )
  const history = useCall(listSessions, { query: { state: 'past', ...sessionPaging.query } }, { paged: true })
  const running = useCall(listSessions, { query: { state: 'running', limit: 100 } }).data?.sessions ?? []
  return (
    <>
      <PageHead title={t('menu.sessions')} />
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
            <Pages {...deckPaging.pages} totalCount={totalCount} />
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
              <Pages {...sessionPaging.pages} totalCount={totalCount} />
            </>
          )
        }
      </Loaded>
    </>
  )
}
