import { useEffect, useState } from 'react'
import { REACTIONS } from '#schema/live/wire.ts'
import { variables } from '../../ui/css-variables.ts'
import { usePresenting } from './presenting.ts'
import classes from './Reactions.module.css'

/** However large the room, no more than this are in the air, or set off together. */
const SHOWN = { inAll: 60, ofOneKind: 5 }
const FLIGHT_MS = 3500

let lastId = 0

export function Reactions() {
  const { store } = usePresenting().presenter
  const [flying, setFlying] = useState<{ id: number; emoji: string }[]>([])
  useEffect(
    () =>
      store.subscribe(({ reactions }, before) => {
        if (reactions === before.reactions) return
        const fresh = REACTIONS.flatMap((emoji, index) =>
          Array.from({ length: Math.min(SHOWN.ofOneKind, reactions[index] ?? 0) }, () => ({
            id: ++lastId,
            emoji,
          })),
        )
        const newest = lastId
        setFlying((now) => [...now, ...fresh].slice(-SHOWN.inAll))
        setTimeout(() => setFlying((now) => now.filter(({ id }) => id > newest)), FLIGHT_MS)
      }),
    [store],
  )
  return (
    <div className={classes.reactions} aria-hidden>
      {flying.map(({ id, emoji }) => (
        <span key={id} style={variables({ '--across': (id * 0.618034) % 1, '--late': (id * 0.414214) % 1 })}>
          {emoji}
        </span>
      ))}
    </div>
  )
}
