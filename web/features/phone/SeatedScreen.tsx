// All that an admitted participant sees. It is a chunk of its own, which loads while they wait in the lobby.

import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { isUnattended } from '#schema/live/plan.ts'
import type { KnownKind } from '#schema/slide-types/registry.ts'
import { PHONE_VIEWS } from '../../slide-types/phone-registry.ts'
import type { PhoneViews } from '../../slide-types/views.ts'
import { usePrefetchedFormulas } from '../../ui/notation/use-prefetched-formulas.ts'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { Countdown } from '../../ui/stage/Countdown.tsx'
import { Message } from '../../ui/stage/Message.tsx'
import { Announcer } from './Announcer.tsx'
import { Chat } from './Chat.tsx'
import { Dock } from './Dock.tsx'
import { Finish } from './Finish.tsx'
import { Lobby } from './Lobby.tsx'
import { Pace } from './Pace.tsx'
import { Qa, type QaDraft } from './Qa.tsx'
import { Round } from './Round.tsx'
import { Screen } from './Screen.tsx'
import type { SeatedProps } from './seated.ts'
import { useOwnTime } from './use-own-time.ts'

function SlideView<Kind extends KnownKind>({
  holdsResults,
  ...props
}: SeatedProps<Kind> & { holdsResults: boolean }) {
  const { t } = useTranslation('live')
  const { participant, code, me, stage } = props
  if (stage.phase === 'lobby') return <Lobby {...{ me, stage }} />
  if (stage.phase === 'finished') return <Finish {...props} />
  if (stage.phase === 'countdown') return <Countdown timer={stage.timer} now={participant.now} />
  if (!stage.slide) return <Message glyph="clock" title={t('connecting')} />
  const { view } = stage.slide
  const views: PhoneViews<Kind> = PHONE_VIEWS[stage.slide.type]
  if ('Controls' in views) {
    const shown = holdsResults ? { ...stage, results: null } : stage
    return <Round key={stage.round} {...props} {...{ view, views }} stage={shown} />
  }
  const { go, spin, now } = participant
  return <views.Slide key={stage.position} {...{ view, stage, code, me, now }} own={me.own && { go, spin }} />
}

function ConfirmFinish({ onFinish, onBack }: { onFinish(): void; onBack(): void }) {
  const { t } = useTranslation('live')
  return (
    <Message glyph="flag" title={t('pace.finishTitle')} text={t('pace.finishText')}>
      <BigButton onClick={onFinish}>{t('pace.finish')}</BigButton>
      <BigButton quiet onClick={onBack}>
        {t('back')}
      </BigButton>
    </Message>
  )
}

export function SeatedScreen({ banner, ...given }: SeatedProps & { banner?: string }) {
  const { t } = useTranslation('live')
  const props = { ...given, stage: useOwnTime(given) }
  const { participant, me, stage } = props
  const { phase, position, round } = stage
  usePrefetchedFormulas(stage.formulas)
  // A new slide or question takes the screen back.
  const moment = `${stage.run} ${position} ${round} ${phase === 'finished'}`
  const [opened, setOpened] = useState<{ cover: 'chat' | 'qa' | 'finish'; moment: string }>()
  // Whoever is wording a question for the presenter is called away only by something to answer.
  const isQaKept = opened?.cover === 'qa' && !me.own && round === null
  const isAllowed = opened && (opened.cover === 'finish' || stage.extras[opened.cover])
  const cover = isAllowed && (opened.moment === moment || isQaKept) ? opened.cover : undefined
  if (opened && !cover) setOpened(undefined)
  const [qaDraft, setQaDraft] = useState<QaDraft>({ text: '', named: true })
  const open = (next?: typeof cover) => setOpened(next && { cover: next, moment })

  // At one's own pace, "results on the next slide" is a step of this screen.
  const [revealed, setRevealed] = useState<number | null>(null)
  const holdsResults = Boolean(me.own) && stage.resultsNext && stage.results !== null && revealed !== round

  useEffect(() => {
    if (phase === 'paced') void participant.go(0)
  }, [phase, participant])

  function forward(): void {
    if (holdsResults) setRevealed(round)
    else if (!me.skipped) void participant.go(position + 1)
    else open('finish')
  }

  const isAnswered = useStore(
    participant.store,
    ({ sending }) => sending !== null || me.answer?.round === round,
  )
  const isOver = phase === 'finished'
  const takesQuestions = stage.extras.qa && (Boolean(me.own) || !isUnattended(stage))
  const needsHost = stage.mode === 'managed' ? !isOver : phase === 'lobby' && !isUnattended(stage)
  const pace = me.own && !isOver && <Pace {...props} showsResults={holdsResults} onForward={forward} />
  return (
    <Screen
      // A score that went up would give the held verdict away.
      me={holdsResults ? { ...me, score: null } : me}
      look={stage.look}
      banner={banner ?? (needsHost && !stage.hostPresent ? t('hostLeft') : undefined)}
      page={cover === 'qa' ? cover : `${moment} ${phase} ${cover} ${isAnswered}`}
      cover={
        (cover === 'chat' && <Chat {...props} onClose={() => open()} />) ||
        (cover === 'qa' && <Qa {...props} draft={qaDraft} onDraft={setQaDraft} onClose={() => open()} />) ||
        (cover === 'finish' && (
          <ConfirmFinish onFinish={() => participant.go(position + 1)} onBack={() => open()} />
        ))
      }
      announcer={
        <Announcer
          me={me}
          stage={holdsResults ? { ...stage, results: null } : stage}
          now={participant.now}
          covered={cover !== undefined}
        />
      }
      footer={
        (!isOver || takesQuestions) && (
          <Dock {...props} hidden={cover !== undefined} isReading={cover === 'chat'} onOpen={open}>
            {pace}
          </Dock>
        )
      }
    >
      <SlideView {...props} holdsResults={holdsResults} />
    </Screen>
  )
}
