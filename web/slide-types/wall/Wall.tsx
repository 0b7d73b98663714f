import { type Ref, useContext } from 'react'
import { useTranslation } from 'react-i18next'
import type { WallTally } from '#schema/slide-types/wall/type.ts'
import { seriesColors } from '../../ui/stage/colors.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import { HidingContext } from '../hiding.ts'
import classes from './Wall.module.css'

/** By how many letters the cards hold, with an allowance for each card. */
const SIZES = [
  [2400, 'tiny'],
  [900, 'small'],
  [270, 'medium'],
  [0, 'large'],
] as const

/** The newest entries first. `fills` keeps it to the room that is left on a slide, where its `list` scrolls. */
export function Wall({
  tally: { latest, count },
  fills,
  list,
}: {
  tally: WallTally
  fills?: boolean
  list?: Ref<HTMLUListElement>
}) {
  const { t } = useTranslation('live')
  const hiding = useContext(HidingContext)
  const cards = latest.map((text, index) => ({ text, number: count - latest.length + index })).reverse()
  const letters = latest.reduce((sum, text) => sum + 30 + text.length, 0)
  return (
    <div
      className={classes.wall}
      data-fills={fills || undefined}
      data-size={SIZES.find(([least]) => letters >= least)?.[1]}
    >
      <ul ref={list} aria-label={t('results')} tabIndex={fills ? 0 : undefined}>
        {cards.map(({ text, number }) => (
          <li key={number} className={classes.card} style={seriesColors(number)}>
            {text}
            {hiding && (
              <button
                type="button"
                aria-label={`${hiding.label}: ${text}`}
                title={hiding.label}
                onClick={() => hiding.hide(text)}
              >
                <Glyph name="cross" />
              </button>
            )}
          </li>
        ))}
        {count > latest.length && (
          <li className={classes.more}>{t('andMore', { count: count - latest.length })}</li>
        )}
      </ul>
    </div>
  )
}
