import { Button } from '@mantine/core'
import { IconHistory } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import { getPresentation } from '#schema/api/presentations.ts'
import { listSessions } from '#schema/api/sessions.ts'
import { can } from '#schema/plans/can.ts'
import { useCall } from '../../app/api.ts'
import { Found } from '../../app/FaultPages.tsx'
import { ListTools } from '../../ui/ListTools.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { useSortedListing } from '../../ui/use-listing.ts'
import { LaunchButton } from '../launch/LaunchButton.tsx'
import { SESSION_ORDER, SessionList } from '../launch/SessionList.tsx'

/** Every launch of one deck. */
export function HistoryPage() {
  const { t } = useTranslation()
  const presentation_id = Number(useParams().id)
  const { query, pages, sorting } = useSortedListing(SESSION_ORDER)
  const deck = useCall(getPresentation, { query: { presentation_id } })
  const list = useCall(listSessions, { query: { ...query, presentation_id } }, { paged: true })
  const back = { to: '/library', label: t('menu.library') }
  return (
    <Found query={deck} missing="deck_not_found" back={back}>
      {({ id, name, ...access }) => (
        <>
          <PageHead title={name} text={t('library.history')} back={back}>
            <Button component={Link} to={`/editor/${id}`} variant="default">
              {t('import.openEditor')}
            </Button>
            {can(access, 'present') && <LaunchButton deck={id} name={name} size="sm" variant="filled" />}
          </PageHead>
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
        </>
      )}
    </Found>
  )
}
