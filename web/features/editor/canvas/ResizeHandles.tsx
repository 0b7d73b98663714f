import type Konva from 'konva'
import { useLayoutEffect, useRef } from 'react'
import { Rect, Transformer } from 'react-konva'
import type { SlideElement } from '#schema/elements/element.ts'
import {
  around,
  boundsOf,
  carried,
  centreOf,
  type Frame,
  type Point,
  upright,
} from '#schema/elements/frame.ts'
import { type Guides, NO_GUIDES, snap } from '#schema/elements/snap.ts'
import { useView, useWorkbench } from '../use-workbench.ts'
import { commitPreviews, guidesAround, SNAP_REACH } from './dragging.ts'
import { HANDLE } from './Handle.tsx'

const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right']
const ACROSS = ['middle-left', 'middle-right']
const DOWN = ['top-center', 'bottom-center']
const RIGHT_ANGLES = [0, 45, 90, 135, 180, 225, 270, 315]
/** In pixels of the screen. */
const SMALLEST = 4

function anchorsFor({ width, height }: Frame, frames: readonly Frame[], scale: number): string[] {
  // Stretching several things at once would shear those that are turned.
  if (frames.length > 1 && frames.some(({ rotation }) => rotation % 90 !== 0)) return CORNERS
  const hasRoom = (length: number) => length * scale > HANDLE.size * 2.5
  // On a small frame, more handles would leave nothing of it to take hold of.
  if (!hasRoom(height)) return hasRoom(width) ? [...ACROSS, 'bottom-center'] : ['bottom-right']
  return hasRoom(width) ? [...CORNERS, ...ACROSS, ...DOWN] : [...DOWN, 'middle-right']
}

interface Start {
  elements: readonly SlideElement[]
  frame: Frame
  guides: Guides
}

/** Konva's handles work on an invisible box around the selection, and the elements follow that box. */
export function ResizeHandles({
  elements,
  keepsRatio,
}: {
  elements: readonly SlideElement[]
  keepsRatio: boolean
}) {
  const bench = useWorkbench()
  const scale = useView((view) => view.scale)
  const box = useRef<Konva.Rect>(null)
  const handles = useRef<Konva.Transformer>(null)
  const start = useRef<Start>(null)
  const frames = elements.map((element) => element.frame)
  const frame = frames.length === 1 && frames[0] ? frames[0] : upright(boundsOf(frames))

  function fitBox(): void {
    const size = { width: Math.max(1, frame.width), height: Math.max(1, frame.height) }
    const offset = { x: size.width / 2, y: size.height / 2 }
    box.current?.setAttrs({
      ...centreOf(frame),
      ...size,
      offset,
      rotation: frame.rotation,
      scale: { x: 1, y: 1 },
      skewX: 0,
    })
  }
  useLayoutEffect(() => void handles.current?.nodes(box.current ? [box.current] : []), [])
  useLayoutEffect(() => {
    if (!start.current) fitBox()
  })

  function follow({ target }: Konva.KonvaEventObject<Event>): void {
    const from = start.current
    if (!from) return
    const size = {
      width: target.width() * Math.abs(target.scaleX()),
      height: target.height() * Math.abs(target.scaleY()),
    }
    const to = around(target.position(), size, target.rotation())
    bench.view.setState({
      previews: Object.fromEntries(
        from.elements.map((each) => [each.id, carried(each.frame, from.frame, to)]),
      ),
    })
  }

  /** Takes and gives a point on the stage. */
  function snapHandle(_from: Point, to: Point, event: MouseEvent | TouchEvent): Point {
    const [stage, from, anchor] = [
      box.current?.getStage(),
      start.current,
      handles.current?.getActiveAnchor() ?? '',
    ]
    if (!stage || !from || anchor === 'rotater' || from.frame.rotation % 90 !== 0) return to
    const point = stage.getAbsoluteTransform().copy().invert().point(to)
    const isTurned = from.frame.rotation % 180 !== 0
    const [keepsX, keepsY] = [anchor.endsWith('center'), anchor.startsWith('middle')]
    const guides = {
      x: (isTurned ? keepsY : keepsX) ? [] : from.guides.x,
      y: (isTurned ? keepsX : keepsY) ? [] : from.guides.y,
    }
    const isFree = event.ctrlKey || event.metaKey || (keepsRatio && CORNERS.includes(anchor))
    const { by, met } = snap(
      { ...point, width: 0, height: 0 },
      isFree ? NO_GUIDES : guides,
      SNAP_REACH / stage.scaleX(),
    )
    bench.view.setState({ guides: met })
    return { x: to.x + by.x * stage.scaleX(), y: to.y + by.y * stage.scaleY() }
  }

  return (
    <>
      <Rect ref={box} listening={false} />
      <Transformer
        ref={handles}
        enabledAnchors={anchorsFor(frame, frames, scale)}
        keepRatio={keepsRatio}
        flipEnabled={false}
        rotationSnaps={RIGHT_ANGLES}
        rotationSnapTolerance={4}
        rotateAnchorOffset={24}
        anchorSize={HANDLE.size}
        anchorCornerRadius={HANDLE.size / 2}
        anchorStroke={HANDLE.stroke}
        anchorStrokeWidth={1.5}
        anchorFill={HANDLE.fill}
        borderStroke={HANDLE.stroke}
        borderStrokeWidth={1.5}
        anchorDragBoundFunc={snapHandle}
        boundBoxFunc={(before, now) =>
          now.width < Math.min(SMALLEST, before.width) || now.height < Math.min(SMALLEST, before.height)
            ? before
            : now
        }
        onTransformStart={() => {
          start.current = {
            elements,
            frame: { ...frame, width: Math.max(1, frame.width), height: Math.max(1, frame.height) },
            guides: guidesAround(
              bench,
              elements.map(({ id }) => id),
            ),
          }
        }}
        onTransform={follow}
        onTransformEnd={() => {
          start.current = null
          commitPreviews(bench)
          fitBox()
        }}
      />
    </>
  )
}
