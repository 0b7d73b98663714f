import { useFullscreenDocument } from '@mantine/hooks'
import {
  IconArrowLeft,
  IconDoorEnter,
  IconHandStop,
  IconHelpCircle,
  IconMaximize,
  IconMessage,
  IconMinimize,
  IconQrcode,
  IconUsers,
} from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import type { Session } from '#schema/api/sessions.ts'
import classes from './Controls.module.css'
import { DisplayTools } from './DisplayTools.tsx'
import type { PanelTab } from './panel/Panel.tsx'
import { usePresenting, useRoom } from './presenting.ts'
import { SessionMenu } from './SessionMenu.tsx'
import { Tool } from './Tool.tsx'

interface SessionToolsProps {
  session: Session
  isRemote: boolean
  hasPanel: boolean
  showPanel(visible: boolean, tab?: PanelTab): void
}

/** What calls for the presenter while the panel is closed. It gives counts only, since the room may be looking. */
function Calls({ hasPanel, showPanel }: Pick<SessionToolsProps, 'hasPanel' | 'showPanel'>) {
  const { t } = useTranslation()
  const { waiting, hands } = usePresenting().totals
  const latest = useRoom(({ chat }) => chat.at(-1)?.id ?? -1)
  const [read, setRead] = useState(latest)
  useEffect(() => setRead((before) => (hasPanel ? latest : Math.min(before, latest))), [hasPanel, latest])
  // Counted with those that have been dealt with, so that only a new question calls.
  const asked = useRoom(({ qa }) => Object.values(qa?.counts ?? {}).reduce((sum, count) => sum + count, 0))
  const [seen, setSeen] = useState(0)
  useEffect(() => setSeen((before) => (hasPanel ? asked : Math.min(before, asked))), [hasPanel, asked])
  const calls = [
    { name: 'waiting', icon: IconDoorEnter, count: waiting, tab: 'people' },
    { name: 'hands', icon: IconHandStop, count: hands, tab: 'people' },
    { name: 'chat', icon: IconMessage, count: latest - read, tab: 'chat' },
    { name: 'qa', icon: IconHelpCircle, count: asked - seen, tab: 'qa' },
  ] as const
  return calls.map(
    ({ name, icon: Glyph, count, tab }) =>
      !hasPanel &&
      count > 0 && (
        <button key={name} type="button" className={classes.call} onClick={() => showPanel(true, tab)}>
          <Glyph size={18} />
          {t(`room.calls.${name}`, { total: count })}
        </button>
      ),
  )
}

export function SessionTools({ session, isRemote, hasPanel, showPanel }: SessionToolsProps) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const { presenter, stage, totals, online } = usePresenting()
  const { fullscreen, toggle } = useFullscreenDocument()
  const { qr } = totals.display
  const isQaUp = useRoom(({ qa }) => Boolean(qa?.spotlight)) || totals.display.qa
  return (
    <>
      <Tool
        icon={IconArrowLeft}
        label={t(stage.phase === 'finished' ? 'room.leaveFinished' : 'room.leave')}
        onClick={() => navigate('/room')}
      />
      {document.fullscreenEnabled && (
        <Tool
          icon={fullscreen ? IconMinimize : IconMaximize}
          label={t('room.fullscreen')}
          visibleFrom="xs"
          onClick={toggle}
        />
      )}
      <Tool
        icon={IconQrcode}
        label={t('room.showQr')}
        aria-pressed={qr}
        disabled={!online || stage.phase === 'finished'}
        onClick={() => presenter.display({ qr: !qr })}
      />
      {stage.extras.qa && (
        <Tool
          icon={IconHelpCircle}
          label={t('qa.onScreen')}
          aria-pressed={isQaUp}
          disabled={!online}
          onClick={() => Promise.all([presenter.spotlight(null), presenter.display({ qa: !isQaUp })])}
        />
      )}
      <DisplayTools quiet={isRemote} />
      <SessionMenu session={session} />
      <button
        type="button"
        className={classes.count}
        aria-label={t('room.online', { joined: totals.joined, online: totals.online })}
        title={t('room.panel')}
        aria-expanded={hasPanel}
        onClick={() => showPanel(!hasPanel)}
      >
        <IconUsers size={20} />
        {totals.joined}
      </button>
      <Calls {...{ hasPanel, showPanel }} />
    </>
  )
}
