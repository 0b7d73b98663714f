import { Popover, SimpleGrid } from '@mantine/core'
import type { Icon } from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import { IconButton } from '../ui/IconButton.tsx'

interface InsertMenuProps {
  icon: Icon
  label: string
  columns: number
  /** Buttons. A click on any of them closes the menu. */
  children: ReactNode
}

/** A toolbar button that offers the variants of an element. */
export function InsertMenu({ icon, label, columns, children }: InsertMenuProps) {
  const [opened, setOpened] = useState(false)
  return (
    <Popover
      opened={opened}
      onChange={setOpened}
      position="bottom-start"
      shadow="md"
      trapFocus
      transitionProps={{ duration: 0 }}
    >
      <Popover.Target>
        <IconButton icon={icon} label={label} onClick={() => setOpened(!opened)} />
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <SimpleGrid cols={columns} spacing={2} verticalSpacing={2} onClick={() => setOpened(false)}>
          {children}
        </SimpleGrid>
      </Popover.Dropdown>
    </Popover>
  )
}
