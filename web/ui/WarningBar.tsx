import { Alert, type AlertProps, Box, Group } from '@mantine/core'
import type { ReactNode } from 'react'

/** Across the top of the editor or the room. `action` is a button that mends what it warns of. */
export function WarningBar({ action, children, ...props }: AlertProps & { action?: ReactNode }) {
  return (
    <Alert color="yellow" radius={0} py="xs" flex="none" {...props}>
      <Group justify="space-between" gap="xs" mr={props.withCloseButton ? 'sm' : undefined}>
        <Box flex="1 1 16rem">{children}</Box>
        {action}
      </Group>
    </Alert>
  )
}
