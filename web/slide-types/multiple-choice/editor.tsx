import { IconListCheck } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { setCorrect } from '#schema/deck/commands/options.ts'
import { ChoiceCanvas } from '../choice/ChoiceCanvas.tsx'
import { QuizFields } from '../question/QuizFields.tsx'
import { SettingSwitch } from '../SettingSwitch.tsx'
import type { EditorProps, EditorViews } from '../views.ts'

function Settings(props: EditorProps<'multiple-choice'>) {
  const { t } = useTranslation()
  const { settings, options } = props.slide
  const severalRight = options.filter(({ correct }) => correct).length > 1
  const about = settings.multiple ? 'multipleOn' : severalRight ? 'anyRight' : 'multipleOff'
  return (
    <QuizFields {...props}>
      <SettingSwitch {...props} name="multiple" description={t(`settings.${about}`)} />
      <SettingSwitch {...props} name="shuffle" />
    </QuizFields>
  )
}

export const multipleChoiceEditor: EditorViews<'multiple-choice'> = {
  icon: IconListCheck,
  Canvas: (props) => <ChoiceCanvas {...props} keying={{ control: 'checkbox', markRight: setCorrect }} />,
  Settings,
}
