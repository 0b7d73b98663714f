import { Button, Group, SegmentedControl, Stack } from '@mantine/core'
import { IconX } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import type { Colors, Fill, Gradient } from '#schema/design/color.ts'
import { GRADIENT_STOPS } from '#schema/design/fields.ts'
import { Choice } from '../../../ui/Choice.tsx'
import { IconButton } from '../../../ui/IconButton.tsx'
import { NumberField } from '../../../ui/NumberField.tsx'
import { ColorField } from './ColorField.tsx'
import { PercentField } from './effect-fields.tsx'

const MODES = ['none', 'color', 'gradient'] as const

/** The colour that a new gradient runs to. */
const PARTNERS: Record<string, string> = { surface: 'background', background: 'surface', accent5: 'accent1' }

interface FillProps<Value> {
  value: Value
  onChange(fill: Value): void
  colors?: Colors
}

function GradientFields({ value: gradient, onChange, colors }: FillProps<Gradient>) {
  const { t } = useTranslation()
  const { type, angle, stops } = gradient
  const setStops = (changed: Gradient['stops']) => onChange({ ...gradient, stops: changed })
  // Evenly, so that the new colour shows.
  const addStop = () =>
    setStops(
      [...stops, { at: 1, color: 'accent3' }].map(({ color }, at) => ({ color, at: at / stops.length })),
    )
  return (
    <>
      <Group grow gap="xs" align="flex-start">
        <Choice
          label={t('fill.type')}
          values={['linear', 'radial'] as const}
          value={type}
          nameOf={(each) => t(`fill.${each}`)}
          onChange={(each) => onChange({ ...gradient, type: each })}
        />
        {type === 'linear' && (
          <NumberField
            label={t('fill.angle')}
            value={angle}
            range={{ min: 0, max: 360 }}
            step={15}
            onChange={(turn) => onChange({ ...gradient, angle: turn })}
          />
        )}
      </Group>
      {stops.map((stop, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a stop is its place in the list
        <Group key={at} gap="xs" align="flex-end" wrap="nowrap">
          <Group grow gap="xs" align="flex-start" flex={1} miw={0}>
            <ColorField
              label={t('fill.stop', { number: at + 1 })}
              colors={colors}
              value={stop.color}
              onChange={(color) => setStops(stops.with(at, { ...stop, color }))}
            />
            <PercentField
              label={t('fill.position')}
              value={stop.at}
              onChange={(share) => setStops(stops.with(at, { ...stop, at: share }))}
            />
          </Group>
          {stops.length > GRADIENT_STOPS.min && (
            <IconButton
              icon={IconX}
              size={30}
              label={t('fill.removeStop', { number: at + 1 })}
              onClick={() => setStops(stops.toSpliced(at, 1))}
            />
          )}
        </Group>
      ))}
      {stops.length < GRADIENT_STOPS.max && (
        <Button variant="subtle" size="compact-xs" h={24} onClick={addStop}>
          {t('fill.addStop')}
        </Button>
      )}
    </>
  )
}

interface FillFieldProps extends FillProps<Fill | null> {
  label: string
  /** What having no fill is called. */
  none: string
  /** The colour that a new fill starts with. */
  initial: string
}

export function FillField({ label, none, initial, value, onChange, colors }: FillFieldProps) {
  const { t } = useTranslation()
  const mode = value === null ? 'none' : typeof value === 'string' ? 'color' : 'gradient'
  const color = typeof value === 'string' ? value : (value?.stops[0]?.color ?? initial)
  const stops = [
    { at: 0, color },
    { at: 1, color: PARTNERS[color] ?? 'accent5' },
  ]
  const starts: Record<string, Fill | null> = {
    none: null,
    color,
    gradient: { type: 'linear', angle: 135, stops },
  }
  return (
    <Stack gap="xs" role="group" aria-label={label}>
      <SegmentedControl
        size="xs"
        fullWidth
        value={mode}
        data={MODES.map((each) => ({ value: each, label: each === 'none' ? none : t(`fill.${each}`) }))}
        onChange={(each) => onChange(starts[each] ?? null)}
      />
      {typeof value === 'string' && <ColorField {...{ label, value, colors, onChange }} />}
      {value && typeof value !== 'string' && <GradientFields {...{ value, colors, onChange }} />}
    </Stack>
  )
}
