import { Avatar, Tooltip } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import type { Presence } from '#schema/deck/sync.ts'
import { peerColor } from './peer-color.ts'
import { usePeers, useWorkbench } from './use-workbench.ts'

interface PeerAvatarsProps {
  /** Only those who are on this slide. Without it everyone, and a click goes to where they are. */
  slideId?: string
  size: number
  shown: number
  className?: string
}

export function PeerAvatars({ slideId, size, shown, className }: PeerAvatarsProps) {
  const people = usePeers((peers) => {
    const present = peers.filter((peer) => !slideId || peer.slideId === slideId)
    // As texts, which stay equal while cursors move.
    return [...new Set(present.map(({ user }) => `${user.id} ${user.name}`))]
  })
  if (people.length === 0) return null
  return (
    <Avatar.Group spacing={size / 5} className={className}>
      {people.slice(0, shown).map((person) => (
        <PeerAvatar
          key={person}
          user={{ id: Number.parseInt(person, 10), name: person.replace(/^\d+ /, '') }}
          size={size}
          leads={!slideId}
        />
      ))}
      {people.length > shown && <Avatar size={size}>+{people.length - shown}</Avatar>}
    </Avatar.Group>
  )
}

function PeerAvatar({ user, size, leads }: { user: Presence['user']; size: number; leads: boolean }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const look = { name: user.name, color: peerColor(user), variant: 'filled', size }
  function follow(): void {
    const slideId = bench.opened.presence.store
      .getState()
      .peers.find((peer) => peer.user.id === user.id)?.slideId
    bench.visit(slideId)
  }
  return (
    <Tooltip label={user.name}>
      {leads ? (
        <Avatar
          {...look}
          component="button"
          style={{ cursor: 'pointer' }}
          aria-label={t('editor.goTo', user)}
          onClick={follow}
        />
      ) : (
        <Avatar {...look} role="img" aria-label={user.name} />
      )}
    </Tooltip>
  )
}
