import { Button, SegmentedControl } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconFolderPlus, IconTrash, IconUsers } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { createFolder, listLibrary, SCOPES } from '#schema/api/library.ts'
import { call, useCall } from '../../app/api.ts'
import { ListTools, NothingFound } from '../../ui/ListTools.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { useSelection } from '../../ui/Selection.tsx'
import { useSortedListing } from '../../ui/use-listing.ts'
import { OfflineDecks } from '../editor/OfflineDecks.tsx'
import { ImportDrop } from '../import/ImportDrop.tsx'
import { DECK_ORDER, Entries } from './Entries.tsx'
import { NameDialog } from './NameDialog.tsx'
import { NewDeckButtons, NoDecks } from './NoDecks.tsx'

export function LibraryPage() {
  const { t } = useTranslation()
  const { params, set, pages, searching, sorting, ...listing } = useSortedListing(DECK_ORDER)
  const query = { ...listing.query, scope: SCOPES.find((scope) => scope === params.get('scope')) ?? 'all' }
  const list = useCall(listLibrary, { query }, { paged: true })
  const selection = useSelection(list.data?.presentations, query)
  const [naming, { open, close }] = useDisclosure()
  const isBlank =
    list.data?.totalCount === 0 && !query.search && query.scope !== 'shared' && !list.isPlaceholderData

  return (
    <>
      <PageHead title={t('menu.library')}>
        {!isBlank && <NewDeckButtons />}
        <Button variant="default" leftSection={<IconFolderPlus size={18} />} onClick={open}>
          {t('folders.new')}
        </Button>
        <Button
          component={Link}
          to="/library/bin"
          variant="subtle"
          color="gray"
          px="sm"
          leftSection={<IconTrash size={18} />}
        >
          {t('bin.title')}
        </Button>
      </PageHead>
      <ListTools searching={{ ...searching, label: t('library.search') }} sorting={sorting}>
        <SegmentedControl
          flex={{ base: '1 1 100%', xs: 'none' }}
          aria-label={t('library.scope')}
          data={SCOPES.map((value) => ({ value, label: t(`library.scopes.${value}`) }))}
          value={query.scope}
          onChange={(scope) => set({ scope: scope === 'all' ? '' : scope })}
        />
      </ListTools>
      {list.isError && !list.data && <OfflineDecks />}
      <Loaded query={list}>
        {({ presentations, totalCount }) =>
          totalCount > 0 ? (
            <>
              <Entries entries={presentations} selection={selection} />
              <Pages {...pages} totalCount={totalCount} />
            </>
          ) : query.search ? (
            <NothingFound {...searching} />
          ) : isBlank ? (
            <NoDecks />
          ) : (
            <Notice icon={IconUsers} title={t('library.noSharedTitle')} text={t('library.noSharedText')} />
          )
        }
      </Loaded>
      <ImportDrop />
      {naming && (
        <NameDialog
          title={t('folders.new')}
          placeholder={t('folders.placeholder')}
          failure={t('folders.failure')}
          schema={createFolder.body}
          save={(name) => call(createFolder, { body: { name } }).then(() => set({ scope: '', search: '' }))}
          onClose={close}
        />
      )}
    </>
  )
}
