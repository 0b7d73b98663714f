import { Text } from '@mantine/core'
import { IconMapPin } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Size } from '#schema/elements/frame.ts'
import { choosePicture } from '../../elements/image/choose-picture.ts'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import { DeckPicture } from '../../ui/slide/DeckPicture.tsx'
import { useHost } from '../../ui/slide/host.ts'
import { ShowingFields, TimerFields } from '../question/AskingFields.tsx'
import { ExplanationField } from '../question/ExplanationField.tsx'
import { ScoringFields } from '../question/ScoringFields.tsx'
import { changeOf } from '../SettingSwitch.tsx'
import { TitleField } from '../TitleField.tsx'
import type { EditorProps, EditorViews } from '../views.ts'
import { AreaEditor } from './AreaEditor.tsx'
import { Board } from './Board.tsx'
import { AreaMarks } from './marks.tsx'
import classes from './pin.module.css'

const shapeOf = ({ width, height }: Size) => ({ ratio: width / height })

function Pictured({ file, ...props }: EditorProps<'pin'> & { file: string }) {
  const [{ settings }, change] = [props.slide, changeOf(props)]
  const loaded = useHost('small').picture(file)
  const { ratio } = loaded ? shapeOf(loaded) : settings
  const board = (overlay: ReactNode) => (
    <div className={classes.room}>
      <Board ratio={ratio}>
        <DeckPicture fileId={file} height={640} />
        {overlay}
      </Board>
    </div>
  )
  if (!change) return board(<AreaMarks areas={settings.areas} />)
  return <AreaEditor areas={settings.areas} board={board} onChange={(areas) => change({ areas, ratio })} />
}

function Canvas(props: EditorProps<'pin'>) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const [{ picture }, change] = [props.slide.settings, changeOf(props)]
  return (
    <>
      <TitleField {...props} />
      {picture ? (
        <Pictured {...props} file={picture} />
      ) : (
        <div className={classes.room}>
          <button
            type="button"
            className={classes.choose}
            disabled={!change}
            onClick={() =>
              choosePicture(bench, (chosen) => change?.({ picture: chosen.id, ...shapeOf(chosen) }))
            }
          >
            + {t('pinSlide.choose')}
          </button>
        </div>
      )}
    </>
  )
}

function Settings(props: EditorProps<'pin'>) {
  const { t } = useTranslation()
  const isGraded = props.slide.settings.areas.length > 0
  return (
    <>
      <Text size="sm">{t(isGraded ? 'pinSlide.quiz' : 'pinSlide.survey')}</Text>
      {isGraded ? <ScoringFields {...props} /> : <TimerFields {...props} />}
      {isGraded && <ExplanationField {...props} />}
      <ShowingFields {...props} withPicture={shapeOf} altAbout={t('pinSlide.altAbout')} />
    </>
  )
}

export const pinEditor: EditorViews<'pin'> = { icon: IconMapPin, Canvas, Settings }
