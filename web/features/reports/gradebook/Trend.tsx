import { Text } from '@mantine/core'
import { useFigures } from '../use-figures.ts'

export function Trend({ change }: { change: number | null }) {
  const points = Math.round((change ?? 0) * 100)
  return (
    <Text span inherit c={points > 0 ? 'var(--good)' : points < 0 ? 'var(--mantine-color-error)' : undefined}>
      {useFigures().change(change)}
    </Text>
  )
}
