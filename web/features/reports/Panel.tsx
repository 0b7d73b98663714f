import { Group, Paper, Text, Title } from '@mantine/core'
import { type ReactNode, useId } from 'react'
import { Worded } from '../../ui/Worded.tsx'

interface PanelProps {
  title: string
  about?: string
  /** Beside the title. */
  aside?: ReactNode
  children: ReactNode
}

/** One titled part of a report. */
export function Panel({ title, about, aside, children }: PanelProps) {
  const id = useId()
  return (
    <Paper
      component="section"
      aria-labelledby={id}
      withBorder
      bd="1px solid var(--line)"
      radius="var(--radius)"
      p="md"
      miw={0}
    >
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <Title id={id} order={2} size="h5">
          <Worded text={title} />
        </Title>
        {aside}
      </Group>
      <Text size="sm" c="dimmed" mb="md">
        {about}
      </Text>
      {children}
    </Paper>
  )
}
