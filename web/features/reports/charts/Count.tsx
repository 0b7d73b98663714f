import { Text } from '@mantine/core'
import { useFigures } from '../use-figures.ts'

export function Count({ count, whole }: { count: number; whole: number }) {
  const say = useFigures()
  return (
    <Text span inherit c="dimmed" flex="none" style={{ whiteSpace: 'nowrap' }}>
      <Text span inherit fw={700} c="var(--mantine-color-text)">
        {say.number(count)}
      </Text>{' '}
      · {say.percent(count / (whole || 1))}
    </Text>
  )
}
