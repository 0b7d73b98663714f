import { Button, Group, TextInput } from '@mantine/core'
import { IconPhotoPlus } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import type { Size } from '#schema/elements/frame.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { ENTRIES, TIME_LIMIT } from '#schema/slide-types/asking.ts'
import { choosePicture } from '../../elements/image/choose-picture.ts'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import { NumberField } from '../../ui/NumberField.tsx'
import { changeOf, SettingSwitch } from '../SettingSwitch.tsx'
import type { EditorProps, EntryKind, QuestionKind } from '../views.ts'

export function TimerFields(props: EditorProps<QuestionKind>) {
  const { t } = useTranslation()
  const [{ timer, timeLimit }, change] = [props.slide.settings, changeOf(props)]
  return (
    <>
      <SettingSwitch {...props} name="timer" />
      {timer && (
        <NumberField
          label={t('settings.timeLimit')}
          value={timeLimit}
          range={TIME_LIMIT}
          step={5}
          disabled={!change}
          onChange={(seconds) => change?.({ timeLimit: seconds })}
        />
      )}
    </>
  )
}

interface ShowingProps extends EditorProps<QuestionKind> {
  /** The settings that change along with the picture. */
  withPicture?(picture: Size): object
  altAbout?: string
}

/** What ends the settings of every question: when its results are shown, and its picture. */
export function ShowingFields({ withPicture, altAbout, ...props }: ShowingProps) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const [{ picture, pictureAlt }, change] = [props.slide.settings, changeOf(props)]
  return (
    <>
      <SettingSwitch {...props} name="resultsNext" description={t('settings.resultsNextAbout')} />
      <SettingSwitch {...props} name="twoRounds" description={t('settings.twoRoundsAbout')} />
      <Group gap="xs">
        <Button
          flex={1}
          variant="default"
          leftSection={<IconPhotoPlus size={18} />}
          disabled={!change}
          // A found picture's description is not taken: phones get it, and it could give the answer away.
          onClick={() =>
            choosePicture(bench, (chosen) => change?.({ picture: chosen.id, ...withPicture?.(chosen) }))
          }
        >
          {t(picture ? 'settings.replacePicture' : 'settings.addPicture')}
        </Button>
        {picture && change && (
          <Button
            variant="default"
            aria-label={t('settings.removePicture')}
            onClick={() => change({ picture: null, pictureAlt: '' })}
          >
            {t('remove')}
          </Button>
        )}
      </Group>
      {picture && (
        <TextInput
          label={t('settings.pictureAlt')}
          description={altAbout}
          maxLength={LIMITS.labelLength}
          disabled={!change}
          value={pictureAlt}
          onChange={({ currentTarget }) => change?.({ pictureAlt: currentTarget.value })}
        />
      )}
    </>
  )
}

export function EntryFields(props: EditorProps<EntryKind>) {
  const { t } = useTranslation()
  const change = changeOf(props)
  return (
    <>
      <NumberField
        label={t('settings.entries')}
        value={props.slide.settings.entries}
        range={ENTRIES}
        disabled={!change}
        onChange={(entries) => change?.({ entries })}
      />
      <TimerFields {...props} />
      <ShowingFields {...props} />
    </>
  )
}
