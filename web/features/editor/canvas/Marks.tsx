// What is drawn over the slide and cannot be touched: outlines, and what colleagues are doing.

import { IconLock } from '@tabler/icons-react'
import type { CSSProperties } from 'react'
import { painterOf } from '#render/painters.ts'
import { boxesOf, placeText } from '#render/text/text-layout.ts'
import type { Caret } from '#schema/deck/sync.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { type Box, type Frame, moved, upright } from '#schema/elements/frame.ts'
import { ELEMENT_VIEWS } from '../../../elements/registry.ts'
import { variables } from '../../../ui/css-variables.ts'
import { peerColor } from '../peer-color.ts'
import type { Peer } from '../sync/presence.ts'
import { useElements, usePeers, useSetting, useView } from '../use-workbench.ts'
import classes from './canvas.module.css'

const px = (units: number) => `calc(${units}px * var(--scale))`

function placed({ x, y, width, height, rotation }: Frame): CSSProperties {
  return { width: px(width), height: px(height), translate: `${px(x)} ${px(y)}`, rotate: `${rotation}deg` }
}

function CaretMark({ element, caret, name }: { element: SlideElement; caret: Caret; name: string }) {
  const setting = useSetting()
  const found = painterOf(element).textAt?.(setting, element, caret.text.split('/').slice(1).map(Number))
  if (!found) return null
  const layout = placeText(setting, found.text, found.area)
  const boxes = (from: number, to: number): Box[] =>
    boxesOf(setting.host, layout, from, to).map((box) => moved(box, layout.box))
  const { anchor, head } = caret
  return (
    <>
      {boxes(Math.min(anchor, head), Math.max(anchor, head)).map((box) => (
        <div key={box.y} className={classes.highlight} style={placed(upright(box))} />
      ))}
      {boxes(head, head).map((box) => (
        <div key={box.y} className={classes.caret} style={placed(upright(box))} data-caret={name} />
      ))}
    </>
  )
}

function PeerMarks({ peer: { user, selected, previews, caret } }: { peer: Peer }) {
  const elements = useElements(selected, Object.fromEntries(previews.map(({ id, frame }) => [id, frame])))
  return elements.map((element, at) => {
    const isTyping = caret?.text.split('/')[0] === element.id
    return (
      <div
        key={element.id}
        className={classes.outline}
        style={{ ...placed(element.frame), ...variables({ '--peer': peerColor(user) }) }}
        data-selected-by={at === 0 && !isTyping ? user.name : undefined}
      >
        {caret && isTyping && <CaretMark element={element} caret={caret} name={user.name} />}
      </div>
    )
  })
}

function PeerSelections() {
  const slideId = useView((view) => view.slideId)
  const peers = usePeers((all) => all.filter((peer) => peer.slideId === slideId && peer.selected.length > 0))
  return peers.map((peer) => <PeerMarks key={peer.clientId} peer={peer} />)
}

function OwnMarks({ hovered }: { hovered: string | undefined }) {
  const [selected, isDragging, marquee] = useView(
    (view) => [view.selected, view.previews !== null, view.marquee] as const,
  )
  // During a drag only canvases change, which spares the browser a layout at every frame.
  const outlined = useElements(isDragging ? [] : hovered ? [...selected, hovered] : selected)
  return (
    <>
      {outlined.map(({ id, frame, locked, hidden, kind }) => (
        <div
          key={id}
          className={classes.outline}
          style={placed(frame)}
          data-own
          data-faint={hidden || ELEMENT_VIEWS[kind].isStroke || undefined}
        >
          {locked && <IconLock className={classes.lock} size={20} />}
        </div>
      ))}
      {marquee && <div className={classes.marquee} style={placed(upright(marquee))} />}
    </>
  )
}

export function Marks({ hovered }: { hovered: string | undefined }) {
  return (
    <div className={classes.marks} aria-hidden>
      <OwnMarks hovered={hovered} />
      <PeerSelections />
    </div>
  )
}
