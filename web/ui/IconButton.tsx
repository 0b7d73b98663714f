import { ActionIcon, type ActionIconProps, Tooltip } from '@mantine/core'
import type { Icon } from '@tabler/icons-react'

interface IconButtonProps extends ActionIconProps {
  icon: Icon
  label: string
  onClick(): void
}

export function IconButton({ icon: Glyph, label, ...props }: IconButtonProps) {
  return (
    <Tooltip label={label}>
      <ActionIcon variant="subtle" color="gray" size="lg" aria-label={label} {...props}>
        <Glyph size={20} />
      </ActionIcon>
    </Tooltip>
  )
}
