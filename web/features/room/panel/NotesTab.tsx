import { Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { SlidePicture } from '../../../ui/slide/SlidePicture.tsx'
import { usePresenting, useRoom } from '../presenting.ts'
import classes from './panel.module.css'

export function NotesTab() {
  const { t } = useTranslation()
  const { stage } = usePresenting()
  const { notes, next } = useRoom(({ cue }) => cue) ?? {}
  return (
    <>
      <Text
        key={stage.position}
        className={classes.notes}
        c={notes ? undefined : 'dimmed'}
        fz={notes ? 'lg' : 'sm'}
        tabIndex={0}
      >
        {notes || t(stage.position < 0 ? 'panel.notesHere' : 'panel.noNotes')}
      </Text>
      {next && (
        <figure className={classes.next}>
          <figcaption>{t('panel.next')}</figcaption>
          <SlidePicture scene={next} />
        </figure>
      )}
    </>
  )
}
