import { useTranslation } from 'react-i18next'
import type { SlideStage } from '#schema/live/views/slide.ts'
import classes from './Waiting.module.css'

/** Stands where typed answers will appear. */
export function Waiting({ stage: { phase, results } }: { stage: Pick<SlideStage, 'phase' | 'results'> }) {
  const { t } = useTranslation()
  const state =
    results?.tally === null ? 'hidden' : phase === 'question' ? 'type' : results ? 'none' : 'closed'
  return <p className={classes.waiting}>{t(`room.typed.${state}`)}</p>
}
