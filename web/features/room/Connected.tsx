import { type ReactNode, useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import { useStore } from 'zustand'
import { hasCode } from '#schema/api/errors.ts'
import { getSession, type Session } from '#schema/api/sessions.ts'
import { useCall } from '../../app/api.ts'
import { NotFoundPage } from '../../app/FaultPages.tsx'
import { accessToken } from '../../app/sign-in-state.ts'
import { connectPresenter, type Presenter } from '../../live-client/presenter.ts'
import { Loaded, Loading } from '../../ui/Loaded.tsx'
import { usePageTitle } from '../../ui/use-page-title.ts'
import { useWake } from '../../ui/use-wake.ts'
import { PresentingContext, usePresentingOf } from './presenting.ts'

interface ConnectedProps {
  children(session: Session): ReactNode
}

function MissingSession() {
  const { t } = useTranslation()
  return <NotFoundPage title={t('errors.session_not_found')} text={t('room.missing')} />
}

function Linked({
  presenter,
  session,
  children,
}: ConnectedProps & { presenter: Presenter; session: Session }) {
  const presenting = usePresentingOf(presenter, session)
  const isOver = useStore(presenter.store, ({ status }) => status !== 'online' && status !== 'connecting')
  usePageTitle(presenting?.stage.name ?? session.name)
  useWake(presenter.probe)
  if (isOver) return <MissingSession />
  if (!presenting) return <Loading page />
  return <PresentingContext value={presenting}>{children(session)}</PresentingContext>
}

function Connecting({ session, children }: ConnectedProps & { session: Session }) {
  const [presenter, setPresenter] = useState<Presenter>()
  const { code } = session
  useEffect(() => {
    const connected = connectPresenter({ origin: location.origin, code }, accessToken)
    setPresenter(connected)
    return connected.close
  }, [code])
  return presenter && <Linked {...{ presenter, session }}>{children}</Linked>
}

/** Connects to the session in the page's address as one of its presenters. */
export function Connected({ children }: ConnectedProps) {
  const { code = '' } = useParams()
  const query = useCall(getSession, { query: { session_code: code } })
  if (hasCode(query.error, 'session_not_found')) return <MissingSession />
  return (
    <Loaded query={query}>
      {(session) => (
        <Connecting key={session.code} session={session}>
          {children}
        </Connecting>
      )}
    </Loaded>
  )
}
