import {
  IconChevronLeft,
  IconChevronRight,
  IconClockPlus,
  IconEye,
  IconHandStop,
  IconMessages,
  IconPlayerPause,
  IconPlayerPlay,
  IconPlayerSkipForward,
  IconRepeat,
  IconRotateClockwise,
} from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { Session } from '#schema/api/sessions.ts'
import { isPaced } from '#schema/live/plan.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { stageStyle } from '../../ui/stage/colors.ts'
import { reportPath } from '../reports/report-path.ts'
import { ConfirmStep, type FinalStep } from './ConfirmStep.tsx'
import classes from './Controls.module.css'
import { usePresenting, useRoom } from './presenting.ts'
import { RepairTool } from './RepairTool.tsx'
import { Tool } from './Tool.tsx'
import { useSteps } from './use-steps.ts'

const ADDED_SECONDS = 15

/** What can be done with the slide that is up, besides the main step. */
function SlideTools({
  step,
  isStill,
  onAsk,
}: Pick<ReturnType<typeof useSteps>, 'step' | 'isStill'> & { onAsk(step: FinalStep): void }) {
  const { t } = useTranslation()
  const { presenter, stage, online } = usePresenting()
  const { phase, timer, round, wheel, position, slideCount, vote } = stage
  const [isOpen, paused] = [phase === 'question', timer?.pausedAt !== undefined]
  const disabled = !online
  if (isPaced(stage)) return null
  return (
    <>
      {isOpen && timer && (
        <>
          <Tool
            icon={paused ? IconPlayerPlay : IconPlayerPause}
            label={t(paused ? 'room.resume' : 'room.pause')}
            disabled={disabled}
            onClick={() => presenter.pause(!paused)}
          />
          <Tool
            icon={IconClockPlus}
            label={t('room.addTime', { seconds: ADDED_SECONDS })}
            disabled={disabled || timer.limitMs / 1000 + ADDED_SECONDS > LIMITS.questionMinutes * 60}
            onClick={() => presenter.addTime(ADDED_SECONDS * 1000)}
          />
        </>
      )}
      {((isOpen && !timer && stage.results && vote !== 'first') || step === 'overtime') && (
        <Tool
          icon={IconHandStop}
          label={t('room.steps.close')}
          disabled={disabled}
          onClick={presenter.closeAnswers}
        />
      )}
      {vote === 'discuss' && (
        <Tool icon={IconEye} label={t('room.skipRevote')} disabled={disabled} onClick={presenter.reveal} />
      )}
      {round !== null && vote === null && !timer && (!isOpen || stage.results) && (
        <Tool
          icon={IconMessages}
          label={t('room.revote.action')}
          disabled={disabled}
          onClick={() => onAsk('revote')}
        />
      )}
      {!isOpen && !timer && round !== null && (
        <Tool
          icon={IconRepeat}
          label={t('room.reopen.action')}
          disabled={disabled}
          onClick={() => onAsk('reopen')}
        />
      )}
      {wheel?.spin && step !== 'spin' && (
        <Tool
          icon={IconRotateClockwise}
          label={t('room.spinAgain')}
          disabled={disabled || !isStill}
          onClick={presenter.spin}
        />
      )}
      {step === 'spin' && position + 1 < slideCount && (
        <Tool
          icon={IconPlayerSkipForward}
          label={t('room.skip')}
          disabled={disabled}
          onClick={() => presenter.step(1)}
        />
      )}
    </>
  )
}

/** The bar under the slide. A rehearsal has no session. */
export function ControlBar({ session, children }: { session?: Session; children: ReactNode }) {
  const { t } = useTranslation()
  const { stage, online } = usePresenting()
  const isOver = useRoom(({ finished }) => finished)
  const [asking, setAsking] = useState<FinalStep>()
  const { step, isReady, isStill, canGoBack, advance, goBack } = useSteps({
    onFinish: () => setAsking('finish'),
    inDialog: !session,
  })
  return (
    <footer className={classes.controls} style={stageStyle(stage.look)}>
      <div className={classes.group}>{children}</div>
      <div className={classes.steps}>
        {session && <RepairTool session={session} />}
        <SlideTools {...{ step, isStill }} onAsk={setAsking} />
        {stage.position >= 0 && stage.phase !== 'finished' && (
          <Tool icon={IconChevronLeft} label={t('room.previous')} disabled={!canGoBack} onClick={goBack} />
        )}
        {step && (
          <button
            type="button"
            className={classes.next}
            data-quiet={step === 'browse' || undefined}
            disabled={!online}
            aria-disabled={!isReady}
            onClick={advance}
          >
            {t(`room.steps.${step}`)}
            <IconChevronRight size={20} />
          </button>
        )}
        {step === 'browse' && !isOver && (
          <button
            type="button"
            className={classes.next}
            disabled={!online}
            onClick={() => setAsking('finish')}
          >
            {t('room.finish.action')}
          </button>
        )}
        {stage.phase === 'finished' && session && (
          <Link to={reportPath(session)} className={classes.next}>
            {t('room.results')}
          </Link>
        )}
      </div>
      {asking && <ConfirmStep step={asking} onClose={() => setAsking(undefined)} />}
    </footer>
  )
}
