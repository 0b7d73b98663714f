import { Button } from '@mantine/core'
import { useFullscreenDocument, useIdle } from '@mantine/hooks'
import { IconMaximize } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { melodyOf, USUAL_VOLUME, useMusic, useVolume } from '../../ui/music/use-music.ts'
import { Connected } from './Connected.tsx'
import { Projection } from './Projection.tsx'
import { usePresenting } from './presenting.ts'
import classes from './RoomPage.module.css'
import { useSteps } from './use-steps.ts'

const IDLE_MS = 4000

function ProjectorWindow() {
  const { t } = useTranslation()
  const { fullscreen, toggle } = useFullscreenDocument()
  const isIdle = useIdle(IDLE_MS, { initialState: false, events: ['pointermove', 'pointerdown'] })
  // A clicker's keys go to whichever window has the focus.
  useSteps()
  useMusic(melodyOf(usePresenting().stage), useVolume() ?? USUAL_VOLUME)
  return (
    <div className={classes.window}>
      <Projection passive />
      {document.fullscreenEnabled && !fullscreen && (
        <Button
          className={classes.corner}
          data-idle={isIdle || undefined}
          variant="default"
          size="xs"
          leftSection={<IconMaximize size={16} />}
          onClick={toggle}
        >
          {t('room.fullscreen')}
        </Button>
      )}
    </div>
  )
}

/** The slide alone, for a projector: no controls, notes, waiting room or list of participants. */
export function ScreenPage() {
  return <Connected>{() => <ProjectorWindow />}</Connected>
}
