import { type ReactNode, useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { Participant } from '../../live-client/participant.ts'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { Message } from '../../ui/stage/Message.tsx'
import { usePageTitle } from '../../ui/use-page-title.ts'
import { useWake } from '../../ui/use-wake.ts'
import { Doorway } from './Doorway.tsx'
import { Lobby } from './Lobby.tsx'
import { Screen } from './Screen.tsx'
import { takeSeat } from './seat.ts'
import { useSessionLanguage } from './use-session-language.ts'

const FIRST_CONNECTION_MS = 15_000
const REDIRECT_MS = 5000
const RELOAD_MS = 3000

/** Until the room first answers. After that a phone keeps reconnecting, however long it takes. */
function Connecting({ redirects }: { redirects: boolean }) {
  const { t } = useTranslation('live')
  const [failed, setFailed] = useState(false)
  useEffect(() => {
    const timer = failed
      ? setTimeout(() => redirects && location.assign('/join'), REDIRECT_MS)
      : setTimeout(() => setFailed(true), FIRST_CONNECTION_MS)
    return () => clearTimeout(timer)
  }, [failed, redirects])
  if (!failed) return <Message glyph="clock" title={t('connecting')} />
  return (
    <Message
      glyph="alert"
      tone="wrong"
      title={t('connectionError')}
      text={t(redirects ? 'redirecting' : 'faults.unreachable')}
    />
  )
}

/** The slides' code loads while the participant waits in the lobby. */
function useSeatedScreen(wanted: boolean, online: boolean) {
  const [loaded, setLoaded] = useState<typeof import('./SeatedScreen.tsx') | 'failed'>()
  useEffect(() => {
    if (wanted) import('./SeatedScreen.tsx').then(setLoaded, () => setLoaded('failed'))
  }, [wanted])
  // A browser does not ask again for a module that failed. The seat outlives the reload.
  useEffect(() => {
    if (loaded !== 'failed' || !online) return
    const timer = setTimeout(() => location.reload(), RELOAD_MS)
    return () => clearTimeout(timer)
  }, [loaded, online])
  return loaded === 'failed' ? undefined : loaded?.SeatedScreen
}

interface SessionProps {
  code: string
  /** It may be in another site's frame, where no other page of ours can open. */
  embedded: boolean
}

function Session({
  participant,
  code,
  embedded,
  onRetake,
}: SessionProps & { participant: Participant; onRetake(): void }) {
  const { t } = useTranslation('live')
  const { status, me, stage } = useStore(participant.store)
  const SeatedScreen = useSeatedScreen(me !== null && me.status !== 'guest', status === 'online')
  usePageTitle(me?.status === 'guest' ? me.deckName : stage?.name)
  useSessionLanguage(me?.status === 'guest' ? me.language : stage?.language)
  useWake(participant.probe)

  const wayOut = !embedded && (
    <BigButton onClick={() => location.assign('/join')}>{t('anotherCode')}</BigButton>
  )
  const mode = me?.status === 'guest' ? me.mode : stage?.mode
  const fault = embedded && mode && mode !== 'embed' ? 'not_embedded' : status
  let notice: ReactNode = <Connecting redirects={!embedded} />
  if (fault === 'already_connected') {
    notice = (
      <Message glyph="screen" title={t('elsewhere.title')} text={t('elsewhere.text')}>
        <BigButton onClick={onRetake}>{t('elsewhere.action')}</BigButton>
      </Message>
    )
  } else if (fault !== 'online' && fault !== 'connecting') {
    const text = t(
      `faults.${fault === 'too_many_attempts' || fault === 'not_embedded' ? fault : 'not_found'}`,
    )
    notice = (
      <Message glyph="alert" tone="wrong" title={t('cannotJoin')} text={text}>
        {wayOut}
      </Message>
    )
  } else if (me) {
    const banner = status === 'connecting' ? t('reconnecting') : undefined
    // Only an admitted phone gets a stage, so a guest's having one means that its seat was taken away.
    const restarted =
      me.status === 'guest' && stage ? t(stage.run < me.run ? 'restarted' : 'seatLost') : undefined
    if (me.status !== 'seated')
      return <Doorway {...{ participant, me, wayOut }} banner={banner ?? restarted} />
    const current = stage?.run === me.run ? stage : null
    if (current && SeatedScreen)
      return <SeatedScreen {...{ participant, code, me, banner }} stage={current} />
    return (
      <Screen me={me} look={current?.look} banner={banner}>
        {current?.phase === 'lobby' ? (
          <Lobby me={me} stage={current} />
        ) : (
          <Message glyph="clock" title={t('connecting')} />
        )}
      </Screen>
    )
  }
  return <Screen>{notice}</Screen>
}

export function SessionPage({ code, embedded }: SessionProps) {
  const [participant, setParticipant] = useState<Participant>()
  const [attempt, setAttempt] = useState(0)
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt takes the seat back from another tab
  useEffect(() => {
    const taken = takeSeat(code)
    setParticipant(taken)
    return taken.close
  }, [code, attempt])
  return (
    participant && <Session {...{ participant, code, embedded }} onRetake={() => setAttempt(attempt + 1)} />
  )
}
