import { Group, Stack, Switch } from '@mantine/core'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { RANGES } from '#schema/elements/element-props.ts'
import type { TextBox } from '#schema/elements/text/text-box.ts'
import { NumberField } from '../../../ui/NumberField.tsx'
import { ColorField } from './ColorField.tsx'

/** A share from 0 to 1, shown in percent. */
export function PercentField({
  label,
  value,
  onChange,
}: {
  label: string
  value: number
  onChange(share: number): void
}) {
  return (
    <NumberField
      label={label}
      value={value * 100}
      range={{ min: 0, max: 100 }}
      step={5}
      onChange={(percent) => onChange(percent / 100)}
    />
  )
}

interface OptionalProps<Value> {
  label: string
  value: Value | null
  /** What it is when it is switched on. */
  initial: NoInfer<Value>
  onChange(value: Value | null): void
  children(value: Value, set: (changes: Partial<Value>) => void): ReactNode
}

/** An effect that can be off, and its fields while it is on. */
export function Optional<Value extends object>({
  label,
  value,
  initial,
  onChange,
  children,
}: OptionalProps<Value>) {
  return (
    <Stack gap="xs" role="group" aria-label={label}>
      <Switch label={label} checked={value !== null} onChange={() => onChange(value ? null : initial)} />
      {value && children(value, (changes) => onChange({ ...value, ...changes }))}
    </Stack>
  )
}

type Shadow = NonNullable<TextBox['textShadow']>

export function ShadowFields({
  shadow,
  onChange,
}: {
  shadow: Shadow
  onChange(changes: Partial<Shadow>): void
}) {
  const { t } = useTranslation()
  return (
    <>
      <Group grow gap="xs" align="flex-start">
        <NumberField
          label={t('style.shadowX')}
          value={shadow.x}
          range={RANGES.offset}
          onChange={(x) => onChange({ x })}
        />
        <NumberField
          label={t('style.shadowY')}
          value={shadow.y}
          range={RANGES.offset}
          onChange={(y) => onChange({ y })}
        />
      </Group>
      <Group grow gap="xs" align="flex-start">
        <NumberField
          label={t('style.blur')}
          value={shadow.blur}
          range={RANGES.blur}
          onChange={(blur) => onChange({ blur })}
        />
        <ColorField label={t('style.color')} value={shadow.color} onChange={(color) => onChange({ color })} />
      </Group>
    </>
  )
}
