import { useLayoutEffect } from 'react'
import { useTranslation } from 'react-i18next'
import type { Seated, Stage } from '#schema/live/views.ts'
import type { KnownKind, SlideParts } from '#schema/slide-types/registry.ts'
import type { Participant, SentAnswer } from '../../live-client/participant.ts'
import { PHONE_VIEWS } from '../../slide-types/phone-registry.ts'
import type { PhoneViews } from '../../slide-types/views.ts'
import { variables } from '../../ui/stage/colors.ts'
import { Message } from '../../ui/stage/Message.tsx'
import { clockText, useTimeLeft } from '../../ui/stage/use-time-left.ts'
import classes from './SeatedView.module.css'

interface SeatedProps<Kind extends KnownKind> {
  participant: Participant
  code: string
  me: Seated
  stage: Stage<Kind>
  sending: SentAnswer | null
}

const VERDICTS = {
  right: { glyph: 'check', tone: 'right' },
  partly: { glyph: 'half', tone: 'highlight' },
  wrong: { glyph: 'cross', tone: 'wrong' },
  ungraded: { glyph: 'check' },
  missed: { glyph: 'clock' },
} as const

function verdictOf(answer: Seated['answer']): keyof typeof VERDICTS {
  const grade = answer?.grade
  if (grade === undefined) return answer ? 'ungraded' : 'missed'
  return grade === 1 ? 'right' : grade > 0 ? 'partly' : 'wrong'
}

function SlideView<Kind extends KnownKind>({ participant, code, me, stage, sending }: SeatedProps<Kind>) {
  const { t } = useTranslation('live')
  const left = useTimeLeft(stage.timer, participant.now)
  if (!stage.slide) return null
  const { view } = stage.slide
  const { Slide, Answer, Key }: PhoneViews<Kind> = PHONE_VIEWS[stage.slide.type]
  const given = me.answer?.round === stage.round ? me.answer : null

  if (stage.results) {
    const verdict = verdictOf(given)
    const gained = given?.points ? `+${t('points', { count: given.points })}` : undefined
    const rank = me.score > 0 ? t('yourRank', { rank: me.rank }) : undefined
    return (
      <Message
        {...VERDICTS[verdict]}
        title={t(`verdict.${verdict}`)}
        text={[gained, rank].filter(Boolean).join(' · ')}
      >
        {Key && stage.results.key !== null && (
          <>
            <h2 className={classes.caption}>{t('rightAnswer')}</h2>
            <Key view={view} value={stage.results.key} />
          </>
        )}
      </Message>
    )
  }

  const mine = given ?? (sending?.run === stage.run && sending.round === stage.round ? sending : null)
  return (
    <>
      {left && (
        <div
          className={classes.timer}
          style={variables({ '--left': left.share })}
          role="timer"
          aria-label={t('timeLeft')}
          aria-live="off"
        >
          {clockText(left.seconds)}
        </div>
      )}
      {mine ? (
        <Message
          glyph={given ? 'check' : 'clock'}
          title={t(given ? 'accepted' : 'sending')}
          text={t(given ? 'waitForOthers' : 'keepOpen')}
        >
          {Answer && <Answer view={view} value={mine.value as SlideParts[Kind]['answer']} />}
        </Message>
      ) : (
        <Slide key={stage.position} {...{ view, stage, code, me }} onAnswer={participant.answer} />
      )}
    </>
  )
}

export function SeatedView(props: SeatedProps<KnownKind>) {
  const { t } = useTranslation('live')
  const { me, stage, sending } = props
  const screen = `${stage.position} ${stage.phase} ${sending !== null}`
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new screen starts at its top
  useLayoutEffect(() => void scrollTo(0, 0), [screen])
  if (stage.phase === 'lobby')
    return <Message glyph="check" tone="right" title={t('lobby.title')} text={t('lobby.text')} />
  if (stage.phase !== 'finished') return <SlideView {...props} />
  if (me.score === 0) return <Message glyph="flag" title={t('finished.title')} text={t('finished.thanks')} />
  return (
    <Message
      glyph={me.rank <= 3 ? 'cup' : 'flag'}
      tone={me.rank <= 3 ? 'highlight' : undefined}
      title={t('yourRank', { rank: me.rank })}
      text={`${t('finished.title')}. ${t('finished.thanks')}`}
    />
  )
}
