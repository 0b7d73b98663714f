import { IconChartBar } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { POLL_CHARTS } from '#schema/slide-types/poll/type.ts'
import { Choice } from '../../ui/Choice.tsx'
import { ChoiceCanvas } from '../choice/ChoiceCanvas.tsx'
import { ShowingFields, TimerFields } from '../question/AskingFields.tsx'
import { changeOf, SettingSwitch } from '../SettingSwitch.tsx'
import type { EditorProps, EditorViews } from '../views.ts'

function Settings(props: EditorProps<'poll'>) {
  const { t } = useTranslation()
  const change = changeOf(props)
  return (
    <>
      <Choice
        label={t('settings.chart')}
        values={POLL_CHARTS}
        value={props.slide.settings.chart}
        nameOf={(chart) => t(`settings.charts.${chart}`)}
        disabled={!change}
        onChange={(chart) => change?.({ chart })}
      />
      <TimerFields {...props} />
      <SettingSwitch {...props} name="multiple" />
      <SettingSwitch {...props} name="shuffle" />
      <ShowingFields {...props} />
    </>
  )
}

export const pollEditor: EditorViews<'poll'> = { icon: IconChartBar, Canvas: ChoiceCanvas, Settings }
