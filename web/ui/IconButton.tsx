import { ActionIcon, type ActionIconProps, Tooltip } from '@mantine/core'
import type { Icon } from '@tabler/icons-react'
import type { ComponentProps } from 'react'
import classes from './IconButton.module.css'

interface IconButtonProps extends ActionIconProps, Omit<ComponentProps<'button'>, 'color' | 'style'> {
  icon: Icon
  label: string
  /** Makes it a toggle. */
  pressed?: boolean
  /** The shortcut, for the tooltip. */
  keys?: string
}

export function IconButton({ icon: Glyph, label, pressed, keys, size = 'lg', ...props }: IconButtonProps) {
  return (
    // A tooltip would cover the menu that its button has opened.
    <Tooltip label={keys ? `${label} (${keys})` : label} disabled={props['aria-expanded'] === true}>
      <ActionIcon
        classNames={{ root: classes.button }}
        variant={pressed ? 'light' : 'subtle'}
        color={pressed ? undefined : 'gray'}
        aria-label={label}
        aria-pressed={pressed}
        size={size}
        {...props}
      >
        <Glyph size={size === 'lg' ? 20 : 18} />
      </ActionIcon>
    </Tooltip>
  )
}
