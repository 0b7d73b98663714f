import { type ComponentType, useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { isPaced } from '#schema/live/plan.ts'
import type { Stage } from '#schema/live/views/stage.ts'
import type { KnownKind } from '#schema/slide-types/registry.ts'
import { PROJECTOR_VIEWS } from '../../slide-types/projector-registry.ts'
import { QuestionHead } from '../../slide-types/question/QuestionHead.tsx'
import { type ProjectorProps, promptIn } from '../../slide-types/views.ts'
import { variables } from '../../ui/css-variables.ts'
import { FittedSlide } from '../../ui/stage/FittedSlide.tsx'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import { SideBySide } from '../../ui/stage/SideBySide.tsx'
import { clockText, useTimeLeft } from '../../ui/stage/use-time-left.ts'
import { Remarks } from '../phone/Remarks.tsx'
import classes from './LiveSlide.module.css'
import { usePresenting } from './presenting.ts'

const HURRY_SECONDS = 5

function Timer({ timer, now }: { timer: Stage['timer']; now(): number }) {
  const { t } = useTranslation('live')
  const left = useTimeLeft(timer, now)
  if (!left) return <div className={classes.spacer} />
  return (
    <div
      className={classes.gauge}
      style={variables({ '--share': left.share })}
      data-hurry={left.seconds <= HURRY_SECONDS || undefined}
      role="timer"
      aria-label={t('timeLeft')}
    >
      <b data-long={left.seconds > 99 || undefined}>{clockText(left.seconds)}</b>
      {timer?.pausedAt !== undefined && (
        <small className={classes.paused}>
          <Glyph name="pause" label={t('paused')} />
        </small>
      )}
    </div>
  )
}

function Answers({ answered, joined }: { answered: number; joined: number }) {
  const { t } = useTranslation()
  return (
    <div
      className={classes.gauge}
      style={variables({ '--share': answered / Math.max(1, joined), '--ring': 'var(--right)' })}
      role="img"
      aria-label={t('room.answered', { answered, joined })}
    >
      <b data-long={answered > 999 || undefined}>{answered}</b>
      <small>{t('room.answerers', { count: answered })}</small>
    </div>
  )
}

export function LiveSlide<Kind extends KnownKind>({ stage: shared }: { stage: Stage<Kind> }) {
  const { t } = useTranslation('live')
  const { presenter, code, link, totals } = usePresenting()
  const live = totals.run === shared.run && totals.round === shared.round ? totals : null
  // Presenters get counts sooner than phones, and more of a long tally.
  const stage = useMemo(() => {
    const { results } = shared
    const first = results?.first && { ...results.first, tally: results.first.tally && live?.firstTally }
    const fuller = results &&
      live && { ...results, answered: live.answered, tally: results.tally && live.tally, first }
    return fuller ? ({ ...shared, results: fuller } as Stage<Kind>) : shared
  }, [shared, live])
  if (!stage.slide) return null
  const { view, type } = stage.slide
  const View: ComponentType<ProjectorProps<Kind>> = PROJECTOR_VIEWS[type]
  const { results, vote, phase } = stage
  const isCounted = (phase !== 'reveal' && vote !== 'discuss') || !results?.tally || isPaced(stage)
  const viewOf = (shown: Stage<Kind>, beside?: ProjectorProps<Kind>['beside']) => (
    <View {...{ view, code, link, beside }} stage={shown} now={presenter.now} show={presenter.show} />
  )
  const cue =
    vote === 'discuss'
      ? t('vote.discuss')
      : vote && phase === 'question' && !results?.first && t(`vote.${vote}`)
  const timer = <Timer timer={stage.timer} now={presenter.now} />
  const answers = <Answers answered={live?.answered ?? 0} joined={totals.joined} />
  return (
    <FittedSlide key={`${stage.position} ${stage.round}`} content={stage}>
      {stage.round !== null && (
        <QuestionHead
          prompt={promptIn(view)}
          compact={Boolean(stage.results?.tally)}
          gauges={isCounted ? [timer, answers] : null}
        />
      )}
      {cue && <p className={classes.cue}>{cue}</p>}
      {results?.first?.tally ? (
        <SideBySide titles={[t('vote.first'), t('vote.second')]}>
          {viewOf(
            { ...stage, phase: 'reveal', results: { ...results, ...results.first } },
            results.tally ?? results.first.tally,
          )}
          {viewOf(stage, results.first.tally)}
        </SideBySide>
      ) : (
        viewOf(stage)
      )}
      {(results?.explanation || results?.voided) && (
        <div className={classes.remarks}>
          <Remarks explanation={results.explanation} voided={results.voided} />
        </div>
      )}
    </FittedSlide>
  )
}
