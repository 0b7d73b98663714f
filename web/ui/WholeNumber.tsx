import { NumberInput } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'

interface WholeNumberProps {
  label: string
  value: number
  range: { min: number; max: number }
  step?: number
  disabled: boolean
  /** Whether a valid number is written only when the field is left. */
  waits?(value: number): boolean
  onChange(value: number): void
}

/** Writes a number as soon as it is valid. What is half typed stays in the field until it is left. */
export function WholeNumber({
  label,
  value,
  range: { min, max },
  step,
  disabled,
  waits,
  onChange,
}: WholeNumberProps) {
  const { t } = useTranslation()
  const [typed, setTyped] = useState<number | string>()
  const nearestValid = (input: number) => Math.min(max, Math.max(min, Math.round(input)))
  return (
    <NumberInput
      {...{ label, min, max, step, disabled }}
      value={typed ?? value}
      error={typeof typed === 'number' && typed !== nearestValid(typed) && t('settings.range', { min, max })}
      // Decimals can be typed, or the field would swallow the comma of "0,5" and read 5.
      allowedDecimalSeparators={[',', '.']}
      allowNegative={false}
      clampBehavior="none"
      onChange={(input) => {
        const isReady = typeof input === 'number' && input === nearestValid(input) && !waits?.(input)
        setTyped(isReady ? undefined : input)
        if (isReady && input !== value) onChange(input)
      }}
      onBlur={() => {
        if (typeof typed === 'number') onChange(nearestValid(typed))
        setTyped(undefined)
      }}
    />
  )
}
