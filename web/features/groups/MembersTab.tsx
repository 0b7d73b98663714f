import { Box, Button, Text } from '@mantine/core'
import {
  IconDownload,
  IconFileImport,
  IconLink,
  IconPencil,
  IconTrash,
  IconUserPlus,
  IconUsers,
} from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import {
  deleteGroupMembers,
  downloadMembers,
  type GroupMember,
  listGroupMembers,
  MEMBER_SORTS,
} from '#schema/api/group-members.ts'
import { listedName } from '#schema/groups.ts'
import { call, useCall, useChange, useDownload } from '../../app/api.ts'
import { Actions } from '../../ui/Actions.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { CopyField } from '../../ui/CopyField.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { ItemMenu } from '../../ui/ItemMenu.tsx'
import { ListTools, NothingFound } from '../../ui/ListTools.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { Row, Rows } from '../../ui/Rows.tsx'
import { SelectionBar, Tick, useSelection } from '../../ui/Selection.tsx'
import { useSortedListing } from '../../ui/use-listing.ts'
import { useGroupId } from './GroupPage.tsx'
import { MemberDialog } from './MemberDialog.tsx'
import { MemberImportDialog } from './MemberImportDialog.tsx'

export function MembersTab() {
  const { t } = useTranslation()
  const params = { id: useGroupId() }
  const { query, pages, searching, sorting } = useSortedListing({ kind: 'users', values: MEMBER_SORTS })
  const list = useCall(listGroupMembers, { params, query }, { paged: true })
  const selection = useSelection(list.data?.members, query)
  const [dialog, open] = useState<ReactNode>()
  const own = { groupId: params.id, onClose: () => open(undefined) }
  const download = useDownload(downloadMembers, { params })
  const removal = useChange((members: GroupMember[]) =>
    call(deleteGroupMembers, { params, body: { id: members.map(({ id }) => id) } }),
  )

  const remove = ([first, ...more]: GroupMember[]) =>
    first &&
    open(
      <Confirm
        title={
          more.length > 0
            ? t('members.deleteMany', { total: more.length + 1 })
            : t('members.deleteOne', { name: listedName(first) })
        }
        text={t('members.deleteText')}
        action={t('delete')}
        onConfirm={() => removal.mutate([first, ...more])}
        onClose={own.onClose}
      />,
    )
  const showLink = (member: GroupMember) =>
    open(
      <Dialog title={listedName(member)} onClose={own.onClose}>
        <CopyField label={t('members.link')} description={t('members.linkAbout')} value={member.link} />
      </Dialog>,
    )
  const adding = (
    <>
      <Button leftSection={<IconUserPlus size={18} />} onClick={() => open(<MemberDialog {...own} />)}>
        {t('members.add')}
      </Button>
      <Button
        variant="default"
        leftSection={<IconFileImport size={18} />}
        onClick={() => open(<MemberImportDialog {...own} />)}
      >
        {t('members.import')}
      </Button>
    </>
  )

  return (
    <>
      <Loaded query={list}>
        {({ members, totalCount }) =>
          totalCount === 0 && !query.search && !list.isPlaceholderData ? (
            <Notice icon={IconUsers} title={t('members.emptyTitle')} text={t('members.emptyText')}>
              {adding}
            </Notice>
          ) : (
            <>
              <Box mb="sm">
                <Actions>
                  {adding}
                  <Button
                    variant="default"
                    leftSection={<IconDownload size={18} />}
                    loading={download.isPending}
                    onClick={() => download.mutate()}
                  >
                    {t('members.download')}
                  </Button>
                </Actions>
              </Box>
              <ListTools people searching={{ ...searching, label: t('members.search') }} sorting={sorting} />
              {totalCount === 0 ? (
                <NothingFound {...searching} />
              ) : (
                <>
                  <SelectionBar selection={selection} onDelete={remove} />
                  <Rows>
                    {members.map((member) => {
                      const name = listedName(member)
                      const actions = [
                        {
                          icon: IconPencil,
                          label: t('members.edit'),
                          run: () => open(<MemberDialog {...own} member={member} />),
                        },
                        { icon: IconLink, label: t('members.link'), run: () => showLink(member) },
                        { icon: IconTrash, label: t('delete'), danger: true, run: () => remove([member]) },
                      ]
                      return (
                        <Row
                          key={member.id}
                          name={name}
                          details={member.email}
                          before={<Tick selection={selection} item={member} name={name} />}
                        >
                          <Text size="sm" c="dimmed" visibleFrom="xs">
                            {t('members.since', { value: new Date(member.date_creation) })}
                          </Text>
                          <ItemMenu name={name} actions={actions} />
                        </Row>
                      )
                    })}
                  </Rows>
                </>
              )}
              <Pages {...pages} totalCount={totalCount} />
            </>
          )
        }
      </Loaded>
      {dialog}
    </>
  )
}
