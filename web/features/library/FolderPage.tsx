import { Button } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconFolder, IconPencil, IconTrash } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { useNavigate, useParams } from 'react-router-dom'
import { listFolderPresentations, listOutsideFolder } from '#schema/api/library.ts'
import { useCall } from '../../app/api.ts'
import { Found } from '../../app/FaultPages.tsx'
import { ItemMenu } from '../../ui/ItemMenu.tsx'
import { ListTools, NothingFound } from '../../ui/ListTools.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { useSelection } from '../../ui/Selection.tsx'
import { useSortedListing } from '../../ui/use-listing.ts'
import { ImportDrop } from '../import/ImportDrop.tsx'
import { DeckPicker } from './DeckPicker.tsx'
import { DECK_ORDER, Entries } from './Entries.tsx'
import { moveDecks } from './MoveDialog.tsx'
import { NewDeckButtons } from './NoDecks.tsx'
import { type Entry, useEntryActions } from './use-entry-actions.tsx'

export function FolderPage() {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const id = Number(useParams().id)
  const { query, pages, searching, sorting } = useSortedListing(DECK_ORDER)
  const list = useCall(listFolderPresentations, { params: { id }, query }, { paged: true })
  const selection = useSelection<Entry>(list.data?.presentations, query)
  const [picking, { open, close }] = useDisclosure()
  const { rename, remove, dialog } = useEntryActions(() =>
    navigate('/library', { replace: true, flushSync: true }),
  )
  const back = { to: '/library', label: t('menu.library') }
  return (
    <Found query={list} missing="folder_not_found" back={back}>
      {({ folderName: name, presentations, totalCount }) => {
        // A search may hide all that is in it.
        const folder = { type: 'folder' as const, id, name, presentationCount: query.search ? 1 : totalCount }
        const actions = [
          { icon: IconPencil, label: t('lists.rename'), run: () => rename(folder) },
          { icon: IconTrash, label: t('delete'), danger: true, run: () => remove([folder]) },
        ]
        return (
          <>
            <PageHead title={name} back={back}>
              <NewDeckButtons />
              <Button variant="default" onClick={open}>
                {t('library.addDecks')}
              </Button>
              <ItemMenu name={name} actions={actions} />
            </PageHead>
            {(totalCount > 0 || query.search) && (
              <ListTools searching={{ ...searching, label: t('folders.search') }} sorting={sorting} />
            )}
            {totalCount > 0 ? (
              <Entries entries={presentations} selection={selection} />
            ) : query.search ? (
              <NothingFound {...searching} />
            ) : (
              <Notice icon={IconFolder} title={t('folders.emptyTitle')} text={t('folders.emptyText')} />
            )}
            <Pages {...pages} totalCount={totalCount} />
            {picking && (
              <DeckPicker
                source={listOutsideFolder}
                id={id}
                add={(decks) => moveDecks(decks, id)}
                onClose={close}
              />
            )}
            {dialog}
            <ImportDrop target={{ folderId: id }} />
          </>
        )
      }}
    </Found>
  )
}
