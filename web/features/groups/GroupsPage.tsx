import { Avatar, Button } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconPlus, IconUsersGroup } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { createGroup, GROUP_SORTS, listGroups } from '#schema/api/groups.ts'
import { call, useCall } from '../../app/api.ts'
import { ListTools, NothingFound } from '../../ui/ListTools.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { Row, Rows } from '../../ui/Rows.tsx'
import { SelectionBar, Tick, useSelection } from '../../ui/Selection.tsx'
import { useSortedListing } from '../../ui/use-listing.ts'
import { NameDialog } from '../library/NameDialog.tsx'
import { useGroupActions } from './use-group-actions.tsx'

export function GroupsPage() {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const { query, pages, searching, sorting } = useSortedListing({ kind: 'groups', values: GROUP_SORTS })
  const list = useCall(listGroups, { query }, { paged: true })
  const selection = useSelection(list.data?.groups, query)
  const [naming, { open, close }] = useDisclosure()
  const { menuOf, remove, summaryOf, dialog } = useGroupActions()
  const isBlank = list.data?.totalCount === 0 && !query.search
  const create = (
    <Button leftSection={<IconPlus size={18} />} onClick={open}>
      {t('groups.new')}
    </Button>
  )
  return (
    <>
      <PageHead title={t('menu.groups')}>{!isBlank && create}</PageHead>
      {!isBlank && <ListTools searching={{ ...searching, label: t('groups.search') }} sorting={sorting} />}
      <Loaded query={list}>
        {({ groups, totalCount }) =>
          isBlank ? (
            <Notice icon={IconUsersGroup} title={t('groups.emptyTitle')} text={t('groups.emptyText')}>
              {create}
            </Notice>
          ) : totalCount === 0 ? (
            <NothingFound {...searching} />
          ) : (
            <>
              <SelectionBar selection={selection} onDelete={remove} />
              <Rows>
                {groups.map((group) => (
                  <Row
                    key={group.id}
                    name={group.name}
                    to={`/groups/${group.id}`}
                    details={`${summaryOf(group)} · ${t('groups.since', { value: new Date(group.date_creation) })}`}
                    before={
                      <>
                        <Tick selection={selection} item={group} name={group.name} />
                        <Avatar color="accent" radius="md" visibleFrom="xs" aria-hidden>
                          <IconUsersGroup size={20} />
                        </Avatar>
                      </>
                    }
                  >
                    {menuOf(group)}
                  </Row>
                ))}
              </Rows>
              <Pages {...pages} totalCount={totalCount} />
            </>
          )
        }
      </Loaded>
      {naming && (
        <NameDialog
          title={t('groups.new')}
          placeholder={t('groups.placeholder')}
          schema={createGroup.body}
          save={async (name) =>
            navigate(`/groups/${(await call(createGroup, { body: { name } })).id}/members`)
          }
          onClose={close}
        />
      )}
      {dialog}
    </>
  )
}
