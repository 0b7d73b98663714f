import { IconHistory } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import { listSessions } from '#schema/api/sessions.ts'
import { useCall } from '../../app/api.ts'
import { ListTools } from '../../ui/ListTools.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { useSortedListing } from '../../ui/use-listing.ts'
import { SESSION_ORDER, SessionList } from '../launch/SessionList.tsx'
import { DeckPage } from './DeckPage.tsx'

/** Every launch of one deck. */
export function HistoryPage() {
  const { t } = useTranslation()
  const presentation_id = Number(useParams().id)
  const { query, pages, sorting } = useSortedListing(SESSION_ORDER)
  const list = useCall(listSessions, { query: { ...query, presentation_id } }, { paged: true })
  const back = { to: '/library', label: t('menu.library') }
  return (
    <DeckPage id={presentation_id} text={t('library.history')} back={back}>
      <Loaded query={list}>
        {({ sessions, totalCount }) =>
          totalCount === 0 ? (
            <Notice
              icon={IconHistory}
              title={t('library.noLaunchesTitle')}
              text={t('library.noLaunchesText')}
            />
          ) : (
            <>
              <ListTools sorting={sorting} />
              <SessionList sessions={sessions} />
              <Pages {...pages} totalCount={totalCount} />
            </>
          )
        }
      </Loaded>
    </DeckPage>
  )
}
