import {
  IconChartBar,
  IconCopy,
  IconDownload,
  IconFolderShare,
  IconFolderUp,
  IconHistory,
  IconPencil,
  IconShare,
  IconTrash,
} from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { copyPresentation, type Folder, renameFolder } from '#schema/api/library.ts'
import { type Presentation, renamePresentation } from '#schema/api/presentations.ts'
import { can } from '#schema/plans/can.ts'
import { call, useChange } from '../../app/api.ts'
import { ItemMenu } from '../../ui/ItemMenu.tsx'
import { toast } from '../../ui/toast.ts'
import { ExportDialog } from '../export/ExportDialog.tsx'
import { newDecksArePublic } from '../plans/use-limits.ts'
import { ShareDialog } from '../sharing/ShareDialog.tsx'
import { DeleteDialog, type Target } from './DeleteDialog.tsx'
import { MoveDialog, moveDecks } from './MoveDialog.tsx'
import { NameDialog } from './NameDialog.tsx'

export type Entry = Presentation | Folder

/** What can be done to decks and folders. The caller renders `dialog`. */
export function useEntryActions(afterDelete?: () => void) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const [dialog, open] = useState<ReactNode>()
  const onClose = () => open(undefined)
  const duplicate = useChange((id: number) => call(copyPresentation, { params: { id }, query: {} }), {
    onSuccess: () => toast('success', t(newDecksArePublic() ? 'limits.publicCopy' : 'library.duplicated')),
  })
  const takeOut = useChange((deck: Presentation) => moveDecks([deck], null))

  const move = (decks: Presentation[]) => open(<MoveDialog decks={decks} onClose={onClose} />)
  const remove = (entries: Target[]) =>
    open(<DeleteDialog entries={entries} onDeleted={afterDelete} onClose={onClose} />)
  function rename({ type, id, name }: Target): void {
    const save = (next: string) =>
      type === 'folder'
        ? call(renameFolder, { params: { id }, body: { name: next } })
        : call(renamePresentation, { query: { name: next }, body: { id } })
    const schema = type === 'folder' ? renameFolder.body : renamePresentation.query
    open(<NameDialog title={t('lists.rename')} {...{ name, schema, save, onClose }} />)
  }

  function menuOf(entry: Entry) {
    const deck = entry.type === 'presentation' && entry
    const actions = [
      (!deck || can(deck, 'edit')) && {
        icon: IconPencil,
        label: t('lists.rename'),
        run: () => rename(entry),
      },
      deck && { icon: IconCopy, label: t('library.duplicate'), run: () => duplicate.mutate(deck.id) },
      deck && {
        icon: IconShare,
        label: t('share.open'),
        run: () => open(<ShareDialog deckId={deck.id} editable={can(deck, 'share')} onClose={onClose} />),
      },
      deck && {
        icon: IconDownload,
        label: t('export.open'),
        run: () => open(<ExportDialog deck={deck} onClose={onClose} />),
      },
      deck && { icon: IconFolderShare, label: t('folders.move'), run: () => move([deck]) },
      deck &&
        deck.id_folder !== null && {
          icon: IconFolderUp,
          label: t('folders.takeOut'),
          run: () => takeOut.mutate(deck),
        },
      deck &&
        can(deck, 'present') && {
          icon: IconHistory,
          label: t('library.history'),
          run: () => navigate(`/library/${deck.id}`),
        },
      deck &&
        can(deck, 'present') && {
          icon: IconChartBar,
          label: t('menu.reports'),
          run: () => navigate(`/reports/${deck.id}`),
        },
      {
        icon: IconTrash,
        label: t(!deck || can(deck, 'delete') ? 'delete' : 'library.leave'),
        danger: true,
        run: () => remove([entry]),
      },
    ]
    return <ItemMenu name={entry.name} actions={actions} />
  }

  return { menuOf, move, remove, rename, dialog }
}
