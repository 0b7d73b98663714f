import { Group } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { POINTS } from '#schema/slide-types/scoring.ts'
import { NumberField } from '../../ui/NumberField.tsx'
import { changeOf, SettingSwitch } from '../SettingSwitch.tsx'
import type { EditorProps, QuizKind } from '../views.ts'
import { TimerFields } from './AskingFields.tsx'

export function ScoringFields(props: EditorProps<QuizKind>) {
  const { t } = useTranslation()
  const [{ settings }, onChange] = [props.slide, changeOf(props)]
  const disabled = !onChange
  const { timer, speed } = settings
  const { min, max } = settings.speedPoints
  return (
    <>
      <TimerFields {...props} />
      {timer && <SettingSwitch {...props} name="speed" description={speed && t('settings.speedOn')} />}
      {timer && speed ? (
        // An end that passes the other takes it along, but not at each digit on the way.
        <Group grow align="flex-start">
          <NumberField
            label={t('settings.minPoints')}
            value={min}
            range={POINTS}
            waits={(points) => points > max}
            disabled={disabled}
            onChange={(points) => onChange?.({ speedPoints: { min: points, max: Math.max(max, points) } })}
          />
          <NumberField
            label={t('settings.maxPoints')}
            value={max}
            range={POINTS}
            waits={(points) => points < min}
            disabled={disabled}
            onChange={(points) => onChange?.({ speedPoints: { min: Math.min(min, points), max: points } })}
          />
        </Group>
      ) : (
        <NumberField
          label={t('settings.points')}
          value={settings.points}
          range={POINTS}
          disabled={disabled}
          onChange={(points) => onChange?.({ points })}
        />
      )}
    </>
  )
}
