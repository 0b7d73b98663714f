import { IconPencil, IconRefresh, IconTrash } from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { deleteGroups, type Group, renameGroup, renewGroupCode } from '#schema/api/groups.ts'
import { call, useChange } from '../../app/api.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { ItemMenu } from '../../ui/ItemMenu.tsx'
import { NameDialog } from '../library/NameDialog.tsx'

/** What can be done to groups, in their list and on a group's page. The caller renders `dialog`. */
export function useGroupActions() {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const [dialog, open] = useState<ReactNode>()
  const onClose = () => open(undefined)
  const renewal = useChange((id: number) => call(renewGroupCode, { params: { id } }))
  const removal = useChange(async (groups: Group[]) => {
    await call(deleteGroups, { body: { id: groups.map(({ id }) => id) } })
    if (location.pathname !== '/groups') await navigate('/groups', { replace: true, flushSync: true })
  })

  const remove = (groups: Group[]) =>
    open(
      <Confirm
        title={
          groups.length > 1
            ? t('groups.deleteMany', { total: groups.length })
            : t('lists.deleteOne', { name: groups[0]?.name ?? '' })
        }
        text={t('groups.deleteText')}
        action={t('delete')}
        onConfirm={() => removal.mutate(groups)}
        onClose={onClose}
      />,
    )

  function menuOf(group: Group) {
    const { id, name } = group
    const save = (next: string) => call(renameGroup, { params: { id }, query: { name: next } })
    const rename = (
      <NameDialog title={t('lists.rename')} schema={renameGroup.query} {...{ name, save, onClose }} />
    )
    const renew = (
      <Confirm
        title={t('groups.renewAsk')}
        text={t('groups.renewText')}
        action={t('groups.renew')}
        onConfirm={() => renewal.mutate(id)}
        onClose={onClose}
      />
    )
    const actions = [
      { icon: IconPencil, label: t('lists.rename'), run: () => open(rename) },
      { icon: IconRefresh, label: t('groups.renew'), run: () => open(renew) },
      { icon: IconTrash, label: t('delete'), danger: true, run: () => remove([group]) },
    ]
    return <ItemMenu name={name} actions={actions} />
  }

  const summaryOf = ({ memberCount, presentationCount, sessionCount }: Group) =>
    [
      t('groups.memberCount', { count: memberCount }),
      t('library.decks', { count: presentationCount }),
      t('groups.sessionCount', { count: sessionCount }),
    ].join(' · ')

  return { menuOf, remove, summaryOf, dialog }
}
