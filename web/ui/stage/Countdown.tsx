import { useTranslation } from 'react-i18next'
import type { SlideStage } from '#schema/live/views/slide.ts'
import classes from './Countdown.module.css'
import { useTimeLeft } from './use-time-left.ts'

/** The seconds before a question, sized by the text around it. */
export function Countdown({ timer, now }: { timer: SlideStage['timer']; now(): number }) {
  const { t } = useTranslation('live')
  const seconds = Math.max(1, useTimeLeft(timer, now)?.seconds ?? 1)
  return (
    <div className={classes.countdown}>
      <h1>{t('getReady')}</h1>
      <div role="timer" aria-label={t('timeLeft')} aria-live="off">
        <b key={seconds}>{seconds}</b>
      </div>
    </div>
  )
}
