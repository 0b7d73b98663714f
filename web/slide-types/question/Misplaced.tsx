import { useTranslation } from 'react-i18next'
import type { SlideParts } from '#schema/slide-types/registry.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import classes from './phone.module.css'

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
  const { t } = useTranslation('live')
  if (!right || right[place] === value[place]) return null
  return (
    <span className={classes.misplaced}>
      <Glyph name="cross" label={t('verdict.wrong')} />
    </span>
  )
}
