import { IconPointerFilled } from '@tabler/icons-react'
import { SLIDE_SIZE } from '#schema/elements/frame.ts'
import { variables } from '../../../ui/css-variables.ts'
import { peerColor } from '../peer-color.ts'
import { usePeers, useView } from '../use-workbench.ts'
import classes from './canvas.module.css'

/** Colleagues' pointers, over the nearest positioned box, which is the slide. */
export function PeerCursors() {
  const slideId = useView((view) => view.slideId)
  const peers = usePeers((all) => all.filter((peer) => peer.slideId === slideId && peer.cursor))
  return (
    <div className={classes.cursors} aria-hidden>
      {peers.map(({ clientId, user, cursor }) => {
        const at = { '--x': (cursor?.x ?? 0) / SLIDE_SIZE.width, '--y': (cursor?.y ?? 0) / SLIDE_SIZE.height }
        return (
          <div
            key={clientId}
            className={classes.cursor}
            style={variables({ ...at, '--peer': peerColor(user) })}
            data-cursor={user.name}
          >
            <IconPointerFilled size={20} />
          </div>
        )
      })}
    </div>
  )
}
