import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { variables } from '../../ui/css-variables.ts'
import { seriesColors } from '../../ui/stage/colors.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import { Worded } from '../../ui/Worded.tsx'
import classes from './Bars.module.css'
import tiles from './tiles.module.css'
import { listLayout } from './tiles.ts'

export interface Bar {
  id: string | number
  /** Which of the answer colours it has. */
  color: number
  badge?: ReactNode
  text: string
  /** By a participant, and so shown as it is. */
  typed?: boolean
  picture?: ReactNode
  /** Absent while results are hidden. */
  count?: number
  /** Absent where there is no key to judge by. */
  right?: boolean
}

export function Tick() {
  const { t } = useTranslation('live')
  return (
    <span className={tiles.tick}>
      <Glyph name="check" label={t('rightAnswer')} />
    </span>
  )
}

/** Counts out of `whole`, sized by the text around them. */
export function Bars({ bars, whole }: { bars: readonly Bar[]; whole: number }) {
  return (
    <ul className={classes.bars} {...listLayout(bars)}>
      {bars.map(({ id, color, badge, text, typed, picture, count, right }) => (
        <li
          key={id}
          className={classes.bar}
          style={seriesColors(color)}
          data-bright={right !== false || undefined}
        >
          <span className={badge ? classes.badge : classes.noBadge}>{badge}</span>
          <span className={classes.label} data-alone={count === undefined || undefined}>
            {picture}
            {typed ? text : <Worded text={text} />}
            {right && <Tick />}
          </span>
          <span className={classes.count}>{count}</span>
          {count !== undefined && (
            <span className={classes.track} style={variables({ '--share': count / Math.max(1, whole) })} />
          )}
        </li>
      ))}
    </ul>
  )
}
