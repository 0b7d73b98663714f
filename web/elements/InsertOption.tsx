import { Button } from '@mantine/core'
import type { Icon } from '@tabler/icons-react'

export function InsertOption({
  icon: Glyph,
  label,
  onClick,
}: {
  icon: Icon
  label: string
  onClick(): void
}) {
  return (
    <Button
      variant="subtle"
      color="gray"
      c="var(--mantine-color-text)"
      fw={400}
      px="xs"
      justify="flex-start"
      leftSection={<Glyph size={20} />}
      onClick={onClick}
    >
      {label}
    </Button>
  )
}
