import { notifications } from '@mantine/notifications'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useParams } from 'react-router-dom'
import { useStore } from 'zustand'
import { hasCode } from '#schema/api/errors.ts'
import { getSession, type Session } from '#schema/api/sessions.ts'
import { pictureUrl } from '#schema/picture.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { useCall } from '../../app/api.ts'
import { NotFoundPage } from '../../app/FaultPages.tsx'
import { accessToken } from '../../app/sign-in-state.ts'
import { connectPresenter, type Presenter } from '../../live-client/presenter.ts'
import { Loaded, Loading } from '../../ui/Notice.tsx'
import { Backdrop } from '../../ui/slide/Backdrop.tsx'
import { joinAddress, spacedCode } from '../../ui/stage/code.ts'
import { stageStyle } from '../../ui/stage/colors.ts'
import { usePageTitle } from '../../ui/use-page-title.ts'
import { useWake } from '../../ui/use-wake.ts'
import { Controls } from './Controls.tsx'
import { LiveSlide } from './LiveSlide.tsx'
import { Lobby } from './Lobby.tsx'
import { Podium } from './Podium.tsx'
import classes from './RoomPage.module.css'

function MissingSession() {
  const { t } = useTranslation()
  return <NotFoundPage title={t('errors.session_not_found')} text={t('room.missing')} />
}

function Projector({ presenter, session }: { presenter: Presenter; session: Session }) {
  const { t } = useTranslation(['app', 'live'])
  const { status, stage, totals, seats } = useStore(presenter.store)
  usePageTitle(stage?.name ?? session.name)
  useWake(presenter.probe)
  // The editor's last message must not cover the join code.
  useEffect(() => notifications.clean(), [])
  if (status !== 'online' && status !== 'connecting') return <MissingSession />
  if (!stage || !totals) return <Loading page />
  const { look } = stage
  // Such a slide has its own background and logo.
  const isPainted = stage.slide && typeOf(stage.slide).freeform
  const logo = look.logo && !isPainted && (
    <img className={classes.logo} src={pictureUrl(look.logo, 'small')} alt="" />
  )

  return (
    <div className={classes.room} style={stageStyle(look)}>
      {!isPainted && <Backdrop {...look} logo={null} />}
      <div className={classes.screen}>
        <div className={classes.stage}>
          {stage.slide && (
            <header className={classes.join}>
              <span>
                {joinAddress(session.link)} · {t('room.code')} <b>{spacedCode(session.code)}</b>
                {totals.entryClosed && <b> · {t('room.entryIsClosed')}</b>}
              </span>
              <span className={classes.place}>
                {stage.position + 1} / {stage.slideCount}
                {logo}
              </span>
            </header>
          )}
          {!stage.slide && logo}
          <main className={classes.main}>
            {stage.phase === 'lobby' && (
              <Lobby {...{ presenter, session, totals, seats }} name={stage.name} />
            )}
            {stage.podium && <Podium name={stage.name} steps={stage.podium} />}
            <LiveSlide {...{ presenter, session, stage, totals }} />
          </main>
        </div>
      </div>
      <div role="status">
        {status === 'connecting' && <p className={classes.banner}>{t('live:reconnecting')}</p>}
      </div>
      <Controls {...{ presenter, session, stage, totals }} online={status === 'online'} />
    </div>
  )
}

function Room({ session }: { session: Session }) {
  const [presenter, setPresenter] = useState<Presenter>()
  const { code } = session
  useEffect(() => {
    const connected = connectPresenter({ origin: location.origin, code }, accessToken)
    setPresenter(connected)
    return connected.close
  }, [code])
  return presenter && <Projector presenter={presenter} session={session} />
}

export function RoomPage() {
  const { code = '' } = useParams()
  const query = useCall(getSession, { query: { session_code: code } })
  if (hasCode(query.error, 'session_not_found')) return <MissingSession />
  return <Loaded query={query}>{(session) => <Room session={session} />}</Loaded>
}
