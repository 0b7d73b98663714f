import { Button } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconPresentation } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { deleteGroupSessions, listGroupSessions } from '#schema/api/groups.ts'
import { call, useCall, useChange } from '../../app/api.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { ListTools } from '../../ui/ListTools.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { SelectionBar, useSelection } from '../../ui/Selection.tsx'
import { useSortedListing } from '../../ui/use-listing.ts'
import { SESSION_ORDER, SessionList } from '../launch/SessionList.tsx'
import { useGroupId } from './GroupPage.tsx'

export function SessionsTab() {
  const { t } = useTranslation()
  const params = { id: useGroupId() }
  const { query, pages, sorting } = useSortedListing(SESSION_ORDER)
  const list = useCall(listGroupSessions, { params, query }, { paged: true })
  const selection = useSelection(list.data?.sessions, query)
  const [asking, { open, close }] = useDisclosure()
  const erase = useChange(() =>
    call(deleteGroupSessions, { params, body: { id: selection.chosen.map(({ id }) => id) } }),
  )
  return (
    <Loaded query={list}>
      {({ sessions, totalCount }) =>
        totalCount === 0 ? (
          <Notice
            icon={IconPresentation}
            title={t('groups.noSessionsTitle')}
            text={t('groups.noSessionsText')}
          >
            <Button component={Link} to="presentations">
              {t('groups.chooseDeck')}
            </Button>
          </Notice>
        ) : (
          <>
            <ListTools sorting={sorting} />
            <SelectionBar selection={selection} onDelete={open} />
            <SessionList sessions={sessions} selection={selection} />
            <Pages {...pages} totalCount={totalCount} />
            {asking && (
              <Confirm
                title={t('groups.eraseSessions', { total: selection.chosen.length })}
                text={t('groups.eraseSessionsText')}
                action={t('bin.erase')}
                onConfirm={() => erase.mutate()}
                onClose={close}
              />
            )}
          </>
        )
      }
    </Loaded>
  )
}
