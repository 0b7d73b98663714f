import { useDebouncedValue, useFullscreenDocument, useWindowEvent } from '@mantine/hooks'
import {
  type Icon,
  IconArrowLeft,
  IconChevronLeft,
  IconChevronRight,
  IconFlag,
  IconLock,
  IconLockOpen,
  IconMaximize,
  IconMinimize,
  IconRefresh,
  IconUsers,
} from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useNavigate } from 'react-router-dom'
import { restartSession, type Session } from '#schema/api/sessions.ts'
import type { HostTotals, Stage } from '#schema/live/views.ts'
import { call } from '../../app/api.ts'
import type { Presenter } from '../../live-client/presenter.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { resultsPath } from '../results/results-path.ts'
import classes from './Controls.module.css'

const SETTLE_MS = 800

interface ControlsProps {
  presenter: Presenter
  session: Session
  stage: Stage
  totals: HostTotals
  online: boolean
}

function nextStepOf({ phase, position, slideCount }: Stage): 'start' | 'reveal' | 'next' | 'podium' {
  if (phase === 'lobby' && slideCount > 0) return 'start'
  if (phase === 'question') return 'reveal'
  return position + 1 < slideCount ? 'next' : 'podium'
}

/**
 * False for a moment after a question opens or is revealed. A second press of the clicker would reveal it
 * before anyone answered, and a press meant for "Show the answer" would skip a reveal that had just begun.
 */
function useSettled({ run, position, phase }: Stage): boolean {
  const moment = `${run} ${position} ${phase}`
  const [settled] = useDebouncedValue(moment, SETTLE_MS)
  return settled === moment || (phase !== 'question' && phase !== 'reveal')
}

export function Controls({ presenter, session, stage, totals, online }: ControlsProps) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const { fullscreen, toggle: toggleFullscreen } = useFullscreenDocument()
  const [asking, setAsking] = useState<'finish' | 'restart'>()
  const restart = useMutation({
    mutationFn: () => call(restartSession, { query: { session_id: session.id } }),
  })
  const finished = stage.phase === 'finished'
  const step = nextStepOf(stage)
  const settled = useSettled(stage)
  // Going back would close the open question for good.
  const canGoBack = online && !finished && stage.position > 0 && stage.phase !== 'question'

  function advance() {
    if (!online || finished || !settled) return
    if (step === 'reveal') void presenter.reveal()
    else void (step === 'podium' ? presenter.finish() : presenter.step(1))
  }

  // The keys that a presenter's clicker sends.
  useWindowEvent('keydown', ({ key, repeat, target }) => {
    if (repeat || document.querySelector('[role=dialog]')) return
    // On a button, the space bar presses that button.
    const isSpace = key === ' ' && target === document.body
    if (key === 'ArrowRight' || key === 'PageDown' || isSpace) advance()
    else if ((key === 'ArrowLeft' || key === 'PageUp') && canGoBack) void presenter.step(-1)
  })

  const tool = (icon: Icon, label: string, onClick: () => void, enabled = true) => (
    <IconButton {...{ icon, label, onClick }} className={classes.tool} disabled={!enabled} />
  )
  return (
    <footer className={classes.controls}>
      <div className={classes.group}>
        {tool(IconArrowLeft, t('room.leave'), () => navigate('/room'))}
        {document.fullscreenEnabled &&
          tool(fullscreen ? IconMinimize : IconMaximize, t('room.fullscreen'), toggleFullscreen)}
        {!finished &&
          tool(
            totals.entryClosed ? IconLock : IconLockOpen,
            t(totals.entryClosed ? 'room.openEntry' : 'room.closeEntry'),
            () => presenter.setEntry(!totals.entryClosed),
            online,
          )}
        {tool(IconRefresh, t('room.restart.action'), () => setAsking('restart'), online)}
        {!finished && tool(IconFlag, t('room.finish.action'), () => setAsking('finish'), online)}
        <span
          className={classes.count}
          role="img"
          aria-label={t('room.online', { ...totals })}
          title={t('room.online', { ...totals })}
        >
          <IconUsers size={18} />
          {totals.joined}
        </span>
      </div>
      <div className={classes.steps}>
        {stage.slide && tool(IconChevronLeft, t('room.previous'), () => presenter.step(-1), canGoBack)}
        {finished ? (
          <Link to={resultsPath(session)} className={classes.next}>
            {t('room.results')}
          </Link>
        ) : (
          <button
            type="button"
            className={classes.next}
            disabled={!online}
            aria-disabled={!settled}
            onClick={advance}
          >
            {t(`room.steps.${step}`)}
            <IconChevronRight size={20} />
          </button>
        )}
      </div>
      {asking && (
        <Confirm
          title={t(`room.${asking}.title`)}
          text={t(`room.${asking}.text`)}
          action={t(`room.${asking}.action`)}
          onConfirm={asking === 'finish' ? presenter.finish : restart.mutate}
          onClose={() => setAsking(undefined)}
        />
      )}
    </footer>
  )
}
