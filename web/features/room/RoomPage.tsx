import { useMediaQuery } from '@mantine/hooks'
import { notifications } from '@mantine/notifications'
import { useEffect, useState } from 'react'
import type { Session } from '#schema/api/sessions.ts'
import { readStored, writeStored } from '../../ui/browser-storage.ts'
import { Connected } from './Connected.tsx'
import { ControlBar } from './ControlBar.tsx'
import { FullRoom } from './FullRoom.tsx'
import { Projection } from './Projection.tsx'
import { Panel, type PanelTab } from './panel/Panel.tsx'
import { usePresenting } from './presenting.ts'
import classes from './RoomPage.module.css'
import { SessionTools } from './SessionTools.tsx'

/** A phone or a tablet is most often a remote beside the projector, and a laptop the projector itself. */
const REMOTE = '(max-width: 48em), (pointer: coarse)'

function Room({ session }: { session: Session }) {
  const { stage } = usePresenting()
  const isRemote = useMediaQuery(REMOTE, false, { getInitialValueInEffect: false })
  const [chosen, setChosen] = useState(() => readStored('users-visible'))
  const [tab, setTab] = useState<PanelTab>(isRemote && stage.mode === 'managed' ? 'notes' : 'people')
  const hasPanel = typeof chosen === 'boolean' ? chosen : isRemote
  function showPanel(visible: boolean, on = tab): void {
    setChosen(visible)
    setTab(on)
    writeStored('users-visible', visible)
  }
  // The editor's last message must not cover the join code.
  useEffect(() => notifications.clean(), [])
  return (
    <div className={classes.page}>
      <FullRoom />
      <div className={classes.room} data-panel={hasPanel || undefined}>
        {/* On a remote, names are too small to tap, and the panel removes people. */}
        <Projection passive={isRemote} />
        {hasPanel && <Panel tab={tab} onTab={setTab} />}
        <ControlBar session={session}>
          <SessionTools {...{ session, isRemote, hasPanel, showPanel }} />
        </ControlBar>
      </div>
    </div>
  )
}

export function RoomPage() {
  return <Connected>{(session) => <Room session={session} />}</Connected>
}
