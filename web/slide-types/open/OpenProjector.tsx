import { useTranslation } from 'react-i18next'
import { isAccepted } from '#schema/slide-types/open/accepted.ts'
import { Worded } from '../../ui/Worded.tsx'
import { Bars, Tick } from '../question/Bars.tsx'
import tiles from '../question/tiles.module.css'
import { Waiting } from '../question/Waiting.tsx'
import type { ProjectorProps } from '../views.ts'
import classes from './OpenProjector.module.css'

const ANSWERS_SHOWN = 5
const COLORS = { right: 3, wrong: 0 }

export function OpenProjector({ view, stage }: ProjectorProps<'open'>) {
  const { t } = useTranslation('live')
  const { key, tally, answered = 0 } = stage.results ?? {}
  const words = tally?.words.slice(0, ANSWERS_SHOWN) ?? []
  if (!key && words.length === 0) return <Waiting stage={stage} />
  const bars = words.map(({ text, count }) => {
    const right = key ? isAccepted(key, text, view.typos) : undefined
    return { id: text, text, typed: true, count, right, color: COLORS[right ? 'right' : 'wrong'] }
  })
  const others = (tally?.distinct ?? 0) - words.length
  return (
    <>
      {key && (
        <p className={classes.key}>
          <Tick />
          <Worded text={key[0] ?? ''} />
        </p>
      )}
      <Bars bars={bars} whole={answered} />
      {others > 0 && <p className={tiles.hint}>{t('andMore', { count: others })}</p>}
    </>
  )
}
