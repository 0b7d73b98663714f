import { Box, Text } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { listOutsideGroup } from '#schema/api/groups.ts'
import type { listOutsideFolder } from '#schema/api/library.ts'
import type { Presentation } from '#schema/api/presentations.ts'
import { SHOWN_IN_FORM, useCall, useChange } from '../../app/api.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { SearchField } from '../../ui/ListTools.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { Row, Rows } from '../../ui/Rows.tsx'
import { Tick } from '../../ui/Selection.tsx'
import { SlidePicture } from '../../ui/slide/SlidePicture.tsx'

const PAGE_SIZE = 5

interface DeckPickerProps {
  /** Lists what is not in the folder or the group yet. */
  source: typeof listOutsideFolder | typeof listOutsideGroup
  id: number
  add(decks: Presentation[]): Promise<unknown>
  onClose(): void
}

/** What is ticked here stays ticked through pages and searches. */
export function DeckPicker({ source, id, add, onClose }: DeckPickerProps) {
  const { t } = useTranslation()
  const [query, setQuery] = useState({ search: '', page: 1 })
  const [chosen, setChosen] = useState<Presentation[]>([])
  const list = useCall(
    source,
    { params: { id }, query: { ...query, sort: 'last_modified', limit: PAGE_SIZE } },
    { paged: true },
  )
  const submit = useChange(add, { ...SHOWN_IN_FORM, onSuccess: onClose })
  const has = (deck: Presentation) => chosen.some((each) => each.id === deck.id)
  const toggle = (deck: Presentation) =>
    setChosen(has(deck) ? chosen.filter((each) => each.id !== deck.id) : [...chosen, deck])
  return (
    <FormDialog
      title={t('library.addDecks')}
      size="lg"
      action={chosen.length > 0 ? t('library.addChosen', { total: chosen.length }) : t('lists.add')}
      disabled={chosen.length === 0}
      state={submit}
      onSubmit={() => submit.mutate(chosen)}
      onClose={onClose}
    >
      <div>
        <SearchField
          label={t('library.search')}
          value={query.search}
          onChange={(search) => setQuery({ search, page: 1 })}
        />
      </div>
      <Loaded query={list}>
        {({ presentations, totalCount }) =>
          totalCount === 0 ? (
            <Text c="dimmed">{t(query.search ? 'lists.nothingFound' : 'library.nothingToAdd')}</Text>
          ) : (
            <div>
              <Rows>
                {presentations.map((deck) => (
                  <Row
                    key={deck.id}
                    name={deck.name}
                    details={t('library.slides', { count: deck.slideCount })}
                    before={<Tick selection={{ has, toggle }} item={deck} name={deck.name} />}
                    onClick={() => toggle(deck)}
                  >
                    <Box w={80} flex="none">
                      <SlidePicture scene={deck.cover} />
                    </Box>
                  </Row>
                ))}
              </Rows>
              <Pages
                page={query.page}
                pageSize={PAGE_SIZE}
                totalCount={totalCount}
                onChange={(page) => setQuery({ ...query, page })}
              />
            </div>
          )
        }
      </Loaded>
    </FormDialog>
  )
}
