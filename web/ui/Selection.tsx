import { Button, Checkbox, Group } from '@mantine/core'
import { IconTrash } from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'

interface Item {
  id: number
  /** In a list of several kinds, whose ids overlap. */
  type?: string
}

export interface Selection<Each> {
  chosen: Each[]
  isWhole: boolean
  has(item: Each): boolean
  toggle(item: Each): void
  setAll(on: boolean): void
}

const keyOf = ({ type = '', id }: Item) => type + id

/** What is ticked on one page of a list. Another `query`, such as the next page's, clears it. */
export function useSelection<Each extends Item>(items: readonly Each[] = [], query: object): Selection<Each> {
  const place = JSON.stringify(query)
  const [ticked, setTicked] = useState({ place, keys: [] as string[] })
  if (ticked.place !== place) setTicked({ place, keys: [] })
  const has = (item: Each) => ticked.keys.includes(keyOf(item))
  const chosen = items.filter(has)
  const choose = (some: readonly Each[]) => setTicked({ place, keys: some.map(keyOf) })
  return {
    chosen,
    has,
    isWhole: chosen.length > 0 && chosen.length === items.length,
    toggle: (item) =>
      choose(has(item) ? chosen.filter((each) => keyOf(each) !== keyOf(item)) : [...chosen, item]),
    setAll: (on) => choose(on ? items : []),
  }
}

export function Tick<Each>({
  selection,
  item,
  name,
}: {
  selection: Pick<Selection<Each>, 'has' | 'toggle'>
  item: Each
  name: string
}) {
  const { t } = useTranslation()
  return (
    <Checkbox
      aria-label={t('lists.select', { name })}
      checked={selection.has(item)}
      onChange={() => selection.toggle(item)}
    />
  )
}

interface SelectionBarProps<Each> {
  selection: Selection<Each>
  onDelete?(chosen: Each[]): void
  /** What else can be done with the chosen items. */
  children?: ReactNode
}

export function SelectionBar<Each>({ selection, onDelete, children }: SelectionBarProps<Each>) {
  const { t } = useTranslation()
  const { chosen, isWhole, setAll } = selection
  return (
    <Group gap="xs" mih={36} mb="xs" role="toolbar" aria-label={t('lists.selection')}>
      <Checkbox
        mr="xs"
        label={chosen.length > 0 ? t('lists.selected', { total: chosen.length }) : t('lists.selectAll')}
        aria-label={t('lists.selectAll')}
        checked={isWhole}
        indeterminate={chosen.length > 0 && !isWhole}
        onChange={() => setAll(!isWhole)}
      />
      {chosen.length > 0 && children}
      {chosen.length > 0 && onDelete && (
        <Button
          size="xs"
          variant="default"
          leftSection={<IconTrash size={16} />}
          onClick={() => onDelete(chosen)}
        >
          {t('delete')}
        </Button>
      )}
    </Group>
  )
}
