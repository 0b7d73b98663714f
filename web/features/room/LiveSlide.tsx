import type { ComponentType } from 'react'
import { useTranslation } from 'react-i18next'
import type { Session } from '#schema/api/sessions.ts'
import type { HostTotals, Stage } from '#schema/live/views.ts'
import type { KnownKind } from '#schema/slide-types/registry.ts'
import type { Presenter } from '../../live-client/presenter.ts'
import { PROJECTOR_VIEWS } from '../../slide-types/projector-registry.ts'
import type { ProjectorProps } from '../../slide-types/views.ts'
import { variables } from '../../ui/stage/colors.ts'
import { FittedSlide } from '../../ui/stage/FittedSlide.tsx'
import { clockText, useTimeLeft } from '../../ui/stage/use-time-left.ts'
import classes from './LiveSlide.module.css'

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
      <b>{clockText(left.seconds)}</b>
    </div>
  )
}

function Answers({ totals: { answered, joined } }: { totals: HostTotals }) {
  const { t } = useTranslation()
  return (
    <div
      className={classes.gauge}
      style={variables({ '--share': answered / Math.max(1, joined), '--ring': 'var(--right)' })}
      role="img"
      aria-label={t('room.answered', { answered, joined })}
    >
      <b data-long={answered > 999 || undefined}>{answered}</b>
      <small>{t('room.answers', { count: answered })}</small>
    </div>
  )
}

interface LiveSlideProps<Kind extends KnownKind> {
  presenter: Presenter
  session: Session
  stage: Stage<Kind>
  totals: HostTotals
}

/** The slide that is up, if there is one. */
export function LiveSlide<Kind extends KnownKind>({
  presenter,
  session,
  stage,
  totals,
}: LiveSlideProps<Kind>) {
  if (!stage.slide) return null
  const View: ComponentType<ProjectorProps<Kind>> = PROJECTOR_VIEWS[stage.slide.type]
  return (
    <FittedSlide key={stage.position} content={stage}>
      <View
        view={stage.slide.view}
        stage={stage}
        code={session.code}
        link={session.link}
        show={(position) => presenter.step(position - stage.position)}
        gauges={[
          <Timer key="timer" timer={stage.timer} now={presenter.now} />,
          <Answers key="answers" totals={totals} />,
        ]}
      />
    </FittedSlide>
  )
}
