import { Group, Switch } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { POINTS, type ScoringSettings, TIME_LIMIT } from '#schema/slide-types/scoring.ts'
import { NumberField } from '../ui/NumberField.tsx'

interface ScoringFieldsProps {
  settings: ScoringSettings
  /** Absent for a reader. */
  onChange: ((changes: Partial<ScoringSettings>) => void) | undefined
}

export function ScoringFields({ settings, onChange }: ScoringFieldsProps) {
  const { t } = useTranslation()
  const disabled = !onChange
  const { timer, speed } = settings
  const { min, max } = settings.speedPoints
  return (
    <>
      <Switch
        label={t('settings.timer')}
        checked={timer}
        disabled={disabled}
        onChange={() => onChange?.({ timer: !timer })}
      />
      {timer && (
        <>
          <NumberField
            label={t('settings.timeLimit')}
            value={settings.timeLimit}
            range={TIME_LIMIT}
            step={5}
            disabled={disabled}
            onChange={(timeLimit) => onChange?.({ timeLimit })}
          />
          <Switch
            label={t('settings.speed')}
            description={speed && t('settings.speedOn')}
            checked={speed}
            disabled={disabled}
            onChange={() => onChange?.({ speed: !speed })}
          />
        </>
      )}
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
