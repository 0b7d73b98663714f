import { Flex, NativeSelect, Title } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { listPresentations, SORTS, sort as sortFormat } from '#schema/api/presentations.ts'
import { useCall } from '../../app/api.ts'
import { readStored, writeStored } from '../../ui/browser-storage.ts'
import { Loaded } from '../../ui/Notice.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { usePageTitle } from '../../ui/use-page-title.ts'
import { OfflineDecks } from '../editor/OfflineDecks.tsx'
import { NewDeckButtons } from './DeckDialogs.tsx'
import { DeckGrid } from './DeckGrid.tsx'

const PAGE_SIZE = 10

export function LibraryPage() {
  const { t } = useTranslation()
  const [sort, setSort] = useState(() =>
    sortFormat.parse(readStored('sort.presentations') ?? 'date_creation'),
  )
  const [page, setPage] = useState(1)
  const list = useCall(listPresentations, { query: { sort, page, limit: PAGE_SIZE } }, { paged: true })
  usePageTitle(t('menu.library'))

  function changeSort(value: string) {
    writeStored('sort.presentations', value)
    setSort(sortFormat.parse(value))
    setPage(1)
  }

  return (
    <>
      <Title mb="lg">{t('menu.library')}</Title>
      {list.isError && !list.data && <OfflineDecks />}
      <Loaded query={list}>
        {({ presentations, totalCount }) => (
          <>
            {totalCount > 0 && (
              <Flex mb="lg" gap="sm" wrap="wrap" direction={{ base: 'column', xs: 'row' }}>
                <NewDeckButtons />
                <NativeSelect
                  ml={{ sm: 'auto' }}
                  aria-label={t('library.sort')}
                  value={sort}
                  data={SORTS.map((value) => ({ value, label: t(`library.sorts.${value}`) }))}
                  onChange={(event) => changeSort(event.currentTarget.value)}
                />
              </Flex>
            )}
            <DeckGrid decks={presentations} />
            <Pages page={page} pageSize={PAGE_SIZE} totalCount={totalCount} onChange={setPage} />
          </>
        )}
      </Loaded>
    </>
  )
}
