import { ColorSwatch, Group, RingProgress, Stack, Text } from '@mantine/core'
import { sum } from '#schema/arithmetic.ts'
import type { ChartRow } from '#schema/slide-types/chart.ts'
import { Worded } from '../../../ui/Worded.tsx'
import { useFigures } from '../use-figures.ts'
import { RightTick } from './Bars.tsx'
import { Count } from './Count.tsx'

export function Doughnut({ rows }: { rows: readonly ChartRow[] }) {
  const say = useFigures()
  const whole = sum(rows.map(({ count }) => count))
  const slices = rows.map((row, place) => ({
    ...row,
    place,
    share: row.count / (whole || 1),
    color:
      row.right === undefined
        ? `var(--series-${place % 8})`
        : row.right
          ? 'var(--good)'
          : 'var(--mantine-color-gray-5)',
  }))
  return (
    <Group justify="center" gap="lg">
      <RingProgress
        size={168}
        thickness={22}
        aria-hidden
        sections={slices.map(({ share, color }) => ({ value: 100 * share, color }))}
        label={
          <Text ta="center" fw={700} size="xl">
            {say.number(whole)}
          </Text>
        }
      />
      <Stack component="ul" gap="xs" flex="1 1 12rem" m={0} p={0}>
        {slices.map(({ place, text, count, color, right }) => (
          <Group key={place} component="li" gap="xs" wrap="nowrap" fz="sm">
            <ColorSwatch color={color} size={12} withShadow={false} flex="none" />
            <Text inherit flex={1}>
              <Worded text={text} /> {right && <RightTick />}
            </Text>
            <Count count={count} whole={whole} />
          </Group>
        ))}
      </Stack>
    </Group>
  )
}
