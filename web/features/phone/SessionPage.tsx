import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { Participant } from '../../live-client/participant.ts'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { Message } from '../../ui/stage/Message.tsx'
import { usePageTitle } from '../../ui/use-page-title.ts'
import { useWake } from '../../ui/use-wake.ts'
import { JoinForm } from './JoinForm.tsx'
import { Screen } from './Screen.tsx'
import { SeatedView } from './SeatedView.tsx'
import { takeSeat } from './seat.ts'

const FIRST_CONNECTION_MS = 15_000
const REDIRECT_MS = 5000

function AnotherCode() {
  const { t } = useTranslation('live')
  return <BigButton onClick={() => location.assign('/join')}>{t('anotherCode')}</BigButton>
}

/** Until the room first answers. After that a phone keeps reconnecting, however long it takes. */
function Connecting() {
  const { t } = useTranslation('live')
  const [failed, setFailed] = useState(false)
  useEffect(() => {
    const timer = failed
      ? setTimeout(() => location.assign('/join'), REDIRECT_MS)
      : setTimeout(() => setFailed(true), FIRST_CONNECTION_MS)
    return () => clearTimeout(timer)
  }, [failed])
  if (failed)
    return <Message glyph="alert" tone="wrong" title={t('connectionError')} text={t('redirecting')} />
  return <Message glyph="clock" title={t('connecting')} />
}

function Session({
  participant,
  code,
  onRetake,
}: {
  participant: Participant
  code: string
  onRetake(): void
}) {
  const { t } = useTranslation('live')
  const { status, me, stage, sending } = useStore(participant.store)
  usePageTitle(me?.status === 'guest' ? me.deckName : stage?.name)
  useWake(participant.probe)

  if (status === 'already_connected') {
    return (
      <Screen>
        <Message glyph="screen" title={t('elsewhere.title')} text={t('elsewhere.text')}>
          <BigButton onClick={onRetake}>{t('elsewhere.action')}</BigButton>
        </Message>
      </Screen>
    )
  }
  if (status !== 'online' && status !== 'connecting') {
    return (
      <Screen>
        <Message
          glyph="alert"
          tone="wrong"
          title={t('cannotJoin')}
          text={t(`faults.${status === 'too_many_attempts' ? status : 'not_found'}`)}
        >
          <AnotherCode />
        </Message>
      </Screen>
    )
  }
  if (!me) {
    return (
      <Screen>
        <Connecting />
      </Screen>
    )
  }

  const reconnecting = status === 'connecting' ? t('reconnecting') : undefined
  if (me.status === 'seated') {
    const current = stage?.run === me.run ? stage : null
    const hostLeft =
      current && !current.hostPresent && current.phase !== 'finished' ? t('hostLeft') : undefined
    return (
      <Screen me={me} look={current?.look} banner={reconnecting ?? hostLeft}>
        {current && <SeatedView {...{ participant, code, me, sending }} stage={current} />}
      </Screen>
    )
  }
  const barred = me.status === 'kicked' ? me.status : me.barred
  return (
    <Screen banner={reconnecting}>
      {barred && (
        <Message
          glyph={barred === 'ended' ? 'flag' : 'lock'}
          title={t(`barred.${barred}.title`)}
          text={t(`barred.${barred}.text`)}
        >
          <AnotherCode />
        </Message>
      )}
      {me.status === 'guest' && !barred && <JoinForm participant={participant} deckName={me.deckName} />}
    </Screen>
  )
}

export function SessionPage({ code }: { code: string }) {
  const [participant, setParticipant] = useState<Participant>()
  const [attempt, setAttempt] = useState(0)
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt takes the seat back from another tab
  useEffect(() => {
    const taken = takeSeat(code)
    setParticipant(taken)
    return taken.close
  }, [code, attempt])
  return (
    participant && <Session participant={participant} code={code} onRetake={() => setAttempt(attempt + 1)} />
  )
}
