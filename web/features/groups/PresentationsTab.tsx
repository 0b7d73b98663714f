import { Button } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconPlus, IconStack2, IconX } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import {
  addGroupPresentations,
  listGroupPresentations,
  listOutsideGroup,
  removeGroupPresentations,
} from '#schema/api/groups.ts'
import type { Presentation } from '#schema/api/presentations.ts'
import { call, useCall, useChange } from '../../app/api.ts'
import { Cards } from '../../ui/Cards.tsx'
import { ItemMenu } from '../../ui/ItemMenu.tsx'
import { ListTools, NothingFound } from '../../ui/ListTools.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { SelectionBar, Tick, useSelection } from '../../ui/Selection.tsx'
import { useSortedListing } from '../../ui/use-listing.ts'
import { DeckCard } from '../library/DeckCard.tsx'
import { DeckPicker } from '../library/DeckPicker.tsx'
import { DECK_ORDER } from '../library/Entries.tsx'
import { useGroupId } from './GroupPage.tsx'

const idsOf = (decks: Presentation[]) => decks.map(({ id }) => id)

export function PresentationsTab() {
  const { t } = useTranslation()
  const params = { id: useGroupId() }
  const { query, pages, searching, sorting } = useSortedListing(DECK_ORDER)
  const list = useCall(listGroupPresentations, { params, query }, { paged: true })
  const selection = useSelection(list.data?.presentations, query)
  const [picking, { open, close }] = useDisclosure()
  const remove = useChange((decks: Presentation[]) =>
    call(removeGroupPresentations, { params, body: { id: idsOf(decks) } }),
  )
  const add = (
    <Button flex={{ base: '1 1 100%', xs: 'none' }} leftSection={<IconPlus size={18} />} onClick={open}>
      {t('library.addDecks')}
    </Button>
  )
  return (
    <>
      <Loaded query={list}>
        {({ presentations, totalCount }) =>
          totalCount === 0 && !query.search && !list.isPlaceholderData ? (
            <Notice icon={IconStack2} title={t('groups.noDecksTitle')} text={t('groups.noDecksText')}>
              {add}
            </Notice>
          ) : (
            <>
              <ListTools searching={{ ...searching, label: t('library.search') }} sorting={sorting}>
                {add}
              </ListTools>
              {totalCount === 0 ? (
                <NothingFound {...searching} />
              ) : (
                <SelectionBar selection={selection}>
                  <Button size="xs" variant="default" onClick={() => remove.mutate(selection.chosen)}>
                    {t('groups.removeDeck')}
                  </Button>
                </SelectionBar>
              )}
              <Cards>
                {presentations.map((deck) => (
                  <DeckCard
                    key={deck.id}
                    deck={deck}
                    groupId={params.id}
                    tick={<Tick selection={selection} item={deck} name={deck.name} />}
                    menu={
                      <ItemMenu
                        name={deck.name}
                        actions={[
                          { icon: IconX, label: t('groups.removeDeck'), run: () => remove.mutate([deck]) },
                        ]}
                      />
                    }
                  />
                ))}
              </Cards>
              <Pages {...pages} totalCount={totalCount} />
            </>
          )
        }
      </Loaded>
      {picking && (
        <DeckPicker
          source={listOutsideGroup}
          id={params.id}
          add={(decks) => call(addGroupPresentations, { params, body: { id_presentation: idsOf(decks) } })}
          onClose={close}
        />
      )}
    </>
  )
}
