import { Select, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { Worded } from '../../ui/Worded.tsx'

interface PlacesKeyProps {
  items: readonly string[]
  /** An item's index for each place. */
  value: number[] | null
  labelOf(place: number): ReactNode
  onChange(key: number[]): void
}

/** An item that is picked for a place swaps with the one that was there, so the key is always whole. */
export function PlacesKey({ items, value, labelOf, onChange }: PlacesKeyProps) {
  // Items with one text are one item.
  const firsts = items.map((text) => items.indexOf(text))
  const placed = value ?? firsts
  const data = [...new Set(firsts)].map((item) => ({ value: String(item), label: items[item] ?? '' }))
  const rows = placed.map((item, place) => ({ item, place }))
  return (
    <Stack gap="xs">
      {rows.map(({ item, place }) => (
        <Select
          key={place}
          label={labelOf(place)}
          data={data}
          value={String(item)}
          allowDeselect={false}
          renderOption={({ option }) => (
            <span>
              <Worded text={option.label} />
            </span>
          )}
          onChange={(picked) =>
            onChange(placed.with(placed.indexOf(Number(picked)), item).with(place, Number(picked)))
          }
        />
      ))}
    </Stack>
  )
}
