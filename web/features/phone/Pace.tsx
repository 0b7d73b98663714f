import { useStore } from 'zustand'
import { useSpoken } from '../../locales/use-spoken.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import classes from './Dock.module.css'
import type { SeatedProps } from './seated.ts'

/** Back and forward, in a self-paced run. */
export function Pace({
  participant,
  me,
  stage,
  showsResults,
  onForward,
}: SeatedProps & { showsResults: boolean; onForward(): void }) {
  const { t } = useSpoken()
  const { phase, position, slideCount } = stage
  const isSending = useStore(participant.store, ({ sending }) => sending !== null)
  const waits = phase === 'countdown' || isSending
  const skips = phase === 'countdown' || (phase === 'question' && me.answer === null)
  const step = showsResults ? 'results' : position + 1 === slideCount ? 'finish' : skips ? 'skip' : 'next'
  return (
    <>
      <button
        type="button"
        className={classes.tool}
        disabled={waits || position === 0}
        onClick={() => participant.go(position - 1)}
      >
        <Glyph name="left" label={t('pace.previous')} />
      </button>
      <span
        className={classes.place}
        role="img"
        aria-label={t('spoken:slide', { number: position + 1, total: slideCount })}
      >
        {position + 1}/{slideCount}
      </span>
      <button
        type="button"
        className={classes.forward}
        data-quiet={skips || undefined}
        disabled={waits}
        onClick={onForward}
      >
        {t(`pace.${step}`)}
      </button>
    </>
  )
}
