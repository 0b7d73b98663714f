import { Button } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { SORTS } from '#schema/api/presentations.ts'
import { Cards } from '../../ui/Cards.tsx'
import { type Selection, SelectionBar, Tick } from '../../ui/Selection.tsx'
import { DeckCard } from './DeckCard.tsx'
import { FolderCard } from './FolderCard.tsx'
import { type Entry, useEntryActions } from './use-entry-actions.tsx'

export const DECK_ORDER = { kind: 'presentations', values: SORTS, fallback: 'last_modified' } as const

/** Decks and folders, with all that can be done to them. Without a `selection` they have no boxes to tick. */
export function Entries({ entries, selection }: { entries: readonly Entry[]; selection?: Selection<Entry> }) {
  const { t } = useTranslation()
  const { menuOf, move, remove, dialog } = useEntryActions()
  const decks = selection?.chosen.filter((entry) => entry.type === 'presentation') ?? []
  return (
    <>
      {selection && (
        <SelectionBar selection={selection} onDelete={remove}>
          {decks.length === selection.chosen.length && (
            <Button size="xs" variant="default" onClick={() => move(decks)}>
              {t('folders.move')}
            </Button>
          )}
        </SelectionBar>
      )}
      <Cards>
        {entries.map((entry) => {
          const card = {
            menu: menuOf(entry),
            tick: selection && <Tick selection={selection} item={entry} name={entry.name} />,
          }
          return entry.type === 'folder' ? (
            <FolderCard key={`folder ${entry.id}`} folder={entry} {...card} />
          ) : (
            <DeckCard key={entry.id} deck={entry} {...card} />
          )
        })}
      </Cards>
      {dialog}
    </>
  )
}
