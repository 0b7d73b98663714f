import { Avatar, type AvatarProps, Tooltip } from '@mantine/core'
import type { Presence } from '#schema/deck/sync.ts'

/** Dark enough for white initials. */
const COLORS = ['pink.8', 'teal.9', 'blue.8', 'grape.8', 'red.9', 'cyan.9']

export function PeerAvatar({ user, ...props }: { user: Presence['user'] } & AvatarProps) {
  return (
    <Tooltip label={user.name}>
      <Avatar
        name={user.name}
        color={COLORS[user.id % COLORS.length]}
        variant="filled"
        role="img"
        aria-label={user.name}
        {...props}
      />
    </Tooltip>
  )
}
