import { IconCheck } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { pictureUrl } from '#schema/picture.ts'
import classes from './Bars.module.css'
import { Count } from './Count.tsx'

interface Bar {
  text: ReactNode
  count: number
  whole: number
  /** Absent where nothing is right or wrong. */
  right?: boolean | undefined
  picture?: string | undefined
  note?: ReactNode
}

export function RightTick() {
  const { t } = useTranslation()
  return <IconCheck className={classes.tick} size={18} stroke={3} role="img" aria-label={t('reports.key')} />
}

export function Bars({ bars }: { bars: readonly Bar[] }) {
  return (
    <ul className={classes.bars}>
      {[...bars.entries()].map(([place, { text, count, whole, right, picture, note }]) => (
        <li key={place} className={classes.bar} data-right={right}>
          {picture && <img src={pictureUrl(picture, 'small')} alt="" />}
          <div className={classes.body}>
            <span>
              {text} {right && <RightTick />}
            </span>
            <Count count={count} whole={whole} />
            <div className={classes.track}>
              <div style={{ width: `${(100 * count) / (whole || 1)}%` }} />
            </div>
            {note && <small>{note}</small>}
          </div>
        </li>
      ))}
    </ul>
  )
}
