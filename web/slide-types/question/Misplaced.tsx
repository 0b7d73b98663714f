import type { SlideParts } from '#schema/slide-types/registry.ts'
import { KeyMark } from './KeyMark.tsx'

/** An answer to a match or an order, and its key once that is known. */
export interface Placed<Kind extends 'match' | 'order'> extends Pick<SlideParts[Kind], 'view'> {
  value: number[]
  right?: number[] | null
}

/** Marks a place that holds the wrong item. */
export function Misplaced({
  value,
  right,
  place,
}: Pick<Placed<'match'>, 'value' | 'right'> & { place: number }) {
  return right && right[place] !== value[place] ? <KeyMark right={false} /> : null
}
