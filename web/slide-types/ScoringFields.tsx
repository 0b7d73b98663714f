import { Group, NumberInput, Switch } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { POINTS, type ScoringSettings, TIME_LIMIT } from '#schema/slide-types/scoring.ts'

interface WholeNumberProps {
  label: string
  value: number
  range: { min: number; max: number }
  step?: number
  disabled: boolean
  onChange(value: number): void
}

/** Writes a number as soon as it is valid. What is half typed stays in the field until it is left. */
function WholeNumber({ label, value, range: { min, max }, step, disabled, onChange }: WholeNumberProps) {
  const { t } = useTranslation()
  const [typed, setTyped] = useState<number | string>()
  const isValid = (input: unknown): input is number =>
    typeof input === 'number' && input >= min && input <= max
  return (
    <NumberInput
      {...{ label, min, max, step, disabled }}
      value={typed ?? value}
      error={typeof typed === 'number' && t('settings.range', { min, max })}
      allowDecimal={false}
      allowNegative={false}
      clampBehavior="none"
      onChange={(input) => {
        setTyped(isValid(input) ? undefined : input)
        if (isValid(input) && input !== value) onChange(input)
      }}
      onBlur={() => {
        if (typeof typed === 'number') onChange(Math.min(max, Math.max(min, typed)))
        setTyped(undefined)
      }}
    />
  )
}

interface ScoringFieldsProps {
  settings: ScoringSettings
  /** Absent for a reader. */
  onChange: ((changes: Partial<ScoringSettings>) => void) | undefined
}

export function ScoringFields({ settings, onChange }: ScoringFieldsProps) {
  const { t } = useTranslation()
  const disabled = !onChange
  const { timer, speed, speedPoints } = settings
  return (
    <>
      <Switch
        label={t('settings.timer')}
        checked={timer}
        disabled={disabled}
        onChange={() => onChange?.({ timer: !timer })}
      />
      {timer && (
        <WholeNumber
          label={t('settings.timeLimit')}
          value={settings.timeLimit}
          range={TIME_LIMIT}
          step={5}
          disabled={disabled}
          onChange={(timeLimit) => onChange?.({ timeLimit })}
        />
      )}
      {timer && speed ? (
        <Group grow align="flex-start">
          {(['min', 'max'] as const).map((end) => (
            <WholeNumber
              key={end}
              label={t(`settings.${end}Points`)}
              value={speedPoints[end]}
              range={
                end === 'min'
                  ? { min: POINTS.min, max: speedPoints.max }
                  : { min: speedPoints.min, max: POINTS.max }
              }
              step={100}
              disabled={disabled}
              onChange={(points) => onChange?.({ speedPoints: { ...speedPoints, [end]: points } })}
            />
          ))}
        </Group>
      ) : (
        <WholeNumber
          label={t('settings.points')}
          value={settings.points}
          range={POINTS}
          disabled={disabled}
          onChange={(points) => onChange?.({ points })}
        />
      )}
      {timer && (
        <Switch
          label={t('settings.speed')}
          checked={speed}
          disabled={disabled}
          onChange={() => onChange?.({ speed: !speed })}
        />
      )}
    </>
  )
}
