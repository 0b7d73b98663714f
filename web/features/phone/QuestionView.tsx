import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { Refusal } from '#schema/live/messages.ts'
import type { SlideStage } from '#schema/live/views/slide.ts'
import type { Stage } from '#schema/live/views/stage.ts'
import type { KnownKind, SlideParts } from '#schema/slide-types/registry.ts'
import { entriesIn } from '../../live-client/participant.ts'
import { Asked } from '../../slide-types/question/Asked.tsx'
import { promptIn, type QuestionViews } from '../../slide-types/views.ts'
import { variables } from '../../ui/css-variables.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import { Message } from '../../ui/stage/Message.tsx'
import { clockText, useTimeLeft } from '../../ui/stage/use-time-left.ts'
import { draftName, readDraft, writeDraft } from './drafts.ts'
import classes from './QuestionView.module.css'
import type { SeatedProps } from './seated.ts'
import { Labelled, VERDICTS, verdictKey, verdictOf } from './verdict.tsx'

/** What is picked or typed but not sent goes this long before the deadline, to arrive in time. */
const DRAFT_LEAD_MS = 600

const FAULTS = ['already_answered', 'answer_invalid', 'profane', 'too_late'] as const

interface QuestionProps<Kind extends KnownKind> extends SeatedProps<Kind> {
  view: SlideParts[Kind]['view']
  views: QuestionViews<Kind>
}

function Timer({ timer, now }: { timer: SlideStage['timer']; now(): number }) {
  const { t } = useTranslation('live')
  const left = useTimeLeft(timer, now)
  if (!left) return null
  return (
    <div
      className={classes.timer}
      style={variables({ '--left': left.share })}
      role="timer"
      aria-label={t('timeLeft')}
    >
      {timer?.pausedAt !== undefined && <span className={classes.paused}>{t('paused')}</span>}
      {clockText(left.seconds)}
    </div>
  )
}

function Answering<Kind extends KnownKind>({
  participant,
  code,
  me,
  stage,
  view,
  views,
  busy,
  hidden,
}: QuestionProps<Kind> & { busy: boolean; hidden: boolean }) {
  const { t } = useTranslation('live')
  const [refusal, setRefusal] = useState<Refusal | null>(null)
  const controls = useRef<HTMLDivElement>(null)
  // Back to the field that has to be corrected.
  useEffect(() => {
    if (refusal) controls.current?.querySelector<HTMLElement>('textarea, input')?.focus()
  }, [refusal])
  const name = draftName({ code, stage: stage as Stage })
  const [draft] = useState(() => readDraft(name) as SlideParts[Kind]['answer'] | null)
  const { timer } = stage
  const deadline = timer && timer.pausedAt === undefined ? timer.deadline : null
  useEffect(() => {
    if (deadline === null) return
    function send(): void {
      const unsent = readDraft(name)
      if (unsent !== null && !participant.store.getState().sending) void participant.answer(unsent)
    }
    const timeout = setTimeout(send, deadline - DRAFT_LEAD_MS - participant.now())
    return () => clearTimeout(timeout)
  }, [deadline, participant, name])

  async function onAnswer(value: unknown): Promise<boolean> {
    setRefusal(null)
    // From here on it is kept as an answer that is on its way.
    writeDraft(name, null)
    const refused = await participant.answer(value)
    setRefusal(refused)
    return refused === null
  }
  const fault = FAULTS.find((each) => each === refusal)
  const onDraft = (value: unknown) => writeDraft(name, value)
  const sent = entriesIn(me, stage.round) as SlideParts[Kind]['answer'][]
  return (
    <div ref={controls} className={classes.answering} hidden={hidden}>
      <Asked view={promptIn(view)} />
      {fault && (
        <p className={classes.refusal} role="alert">
          {t(fault === 'too_late' ? 'answer.missed' : `refusals.${fault}`)}
        </p>
      )}
      <views.Controls {...{ view, sent, busy, draft, onAnswer, onDraft }} />
    </div>
  )
}

function SurveyResults<Kind extends KnownKind>({ stage, view, views: { Tally } }: QuestionProps<Kind>) {
  const { t } = useTranslation('live')
  const { answered = 0, tally = null } = stage.results ?? {}
  return (
    <section className={classes.results} aria-label={t('results')}>
      {Tally && tally !== null && <Tally {...{ view, tally, answered }} />}
      <p className={classes.count}>{t('answeredCount', { count: answered })}</p>
    </section>
  )
}

function Verdict<Kind extends KnownKind>({ me, stage, view, views: { Answer, Key } }: QuestionProps<Kind>) {
  const { t } = useTranslation('live')
  const given = me.answer?.round === stage.round ? me.answer : null
  const [verdict, key] = [verdictOf(given), stage.results?.key ?? null]
  const gained = given?.points ? `+${t('points', { count: given.points })}` : undefined
  const rank = me.score && me.rank ? t('yourRank', { rank: me.rank }) : undefined
  return (
    <Message
      {...VERDICTS[verdict]}
      title={t(verdictKey(given, stage.slide?.type))}
      text={[gained, rank].filter(Boolean).join(' · ')}
    >
      {Key && key !== null && (
        <Labelled label={t('rightAnswer')}>
          <Key view={view} value={key} />
        </Labelled>
      )}
      {given && verdict !== 'right' && (
        <Labelled label={t('yourAnswer')}>
          <Answer view={view} right={key} value={given.value as SlideParts[Kind]['answer']} />
        </Labelled>
      )}
    </Message>
  )
}

/** One round of a question or a survey, from its opening to its results. */
export function QuestionView<Kind extends KnownKind>(props: QuestionProps<Kind>) {
  const { t } = useTranslation('live')
  const { participant, me, stage, view, views } = props
  const sending = useStore(participant.store, ({ sending: answer }) =>
    answer?.run === stage.run && answer.round === stage.round ? answer : null,
  )
  const sent = entriesIn(me, stage.round)
  const limit = promptIn(view).entries ?? 1
  const isOpen = stage.phase === 'question'
  const [cameAnswered] = useState(sent.length >= limit)
  const mayAnswer = isOpen && sent.length < limit
  const canAnswer = mayAnswer && !(sending && limit === 1)

  if (stage.results && (!views.Tally || promptIn(view).graded)) return <Verdict {...props} />
  const mine = [
    ...sent,
    ...(sending && sent.length === 0 ? [sending.value] : []),
  ] as SlideParts[Kind]['answer'][]
  const state = sent.length > 0 ? (cameAnswered ? 'already' : 'accepted') : sending ? 'sending' : 'missed'
  const next = sending ? 'keepOpen' : me.own ? 'goOn' : isOpen ? 'waitForOthers' : 'resultsSoon'
  return (
    <>
      <Timer timer={stage.timer} now={participant.now} />
      {/* Only hidden while an answer travels: if it is refused, what was typed or picked is still there. */}
      {mayAnswer && <Answering {...props} busy={sending !== null} hidden={!canAnswer} />}
      {canAnswer ? (
        // At one's own pace there is no projector to see them on.
        me.own && stage.results && <SurveyResults {...props} />
      ) : stage.results ? (
        <>
          <p className={classes.state}>
            <Glyph name={sent.length > 0 ? 'check' : 'clock'} />
            {t(`answer.${state}`)}
          </p>
          <Asked view={promptIn(view)} small />
          <SurveyResults {...props} />
        </>
      ) : (
        <Message glyph={sent.length > 0 ? 'check' : 'clock'} title={t(`answer.${state}`)} text={t(next)}>
          {mine.map((value) => (
            <views.Answer key={JSON.stringify(value)} view={view} value={value} />
          ))}
        </Message>
      )}
    </>
  )
}
