import { Layer, Line } from 'react-konva'
import { SLIDE_SIZE } from '#schema/elements/frame.ts'
import { viewsOf } from '../../../elements/registry.ts'
import { useElements, usePeers, useSetting, useView, useWritable } from '../use-workbench.ts'
import { ElementShape } from './ElementLayers.tsx'
import { IS_TOUCH } from './Handle.tsx'
import { ResizeHandles } from './ResizeHandles.tsx'

/** What colleagues are dragging, where they have it now. */
function Ghosts() {
  const slideId = useView((view) => view.slideId)
  const previews = usePeers((peers) =>
    peers.flatMap((peer) => (peer.slideId === slideId ? peer.previews : [])),
  )
  const setting = useSetting()
  return useElements(previews.map(({ id }) => id)).map((element) => (
    <ElementShape
      key={element.id}
      ghost
      {...{ element, setting }}
      frame={previews.find(({ id }) => id === element.id)?.frame}
    />
  ))
}

const GUIDE_COLOR = '#f06595'

function SnapGuides() {
  const { x, y } = useView((view) => view.guides)
  const lines = [
    ...x.map((at) => [at, 0, at, SLIDE_SIZE.height]),
    ...y.map((at) => [0, at, SLIDE_SIZE.width, at]),
  ]
  return lines.map((points) => (
    <Line
      key={points.join()}
      points={points}
      stroke={GUIDE_COLOR}
      strokeWidth={1.5}
      strokeScaleEnabled={false}
      listening={false}
    />
  ))
}

function Handles() {
  const { selected, previews } = useView((view) => ({ selected: view.selected, previews: view.previews }))
  const elements = useElements(selected, previews).filter(({ locked, hidden }) => !locked && !hidden)
  const [first] = elements
  // Handles for a finger would cover the words.
  const isTyping = useView((view) => IS_TOUCH && view.editing !== null)
  if (!first || isTyping) return null
  const { Handles: Own, resize } =
    elements.length === 1 ? viewsOf(first) : { Handles: undefined, resize: 'ratio' }
  return (
    <>
      {resize !== 'none' && <ResizeHandles elements={elements} keepsRatio={resize === 'ratio'} />}
      {Own && <Own element={first} />}
    </>
  )
}

export function ControlsLayer() {
  const [writable, isMoving] = [useWritable(), useView((view) => view.isMoving)]
  return (
    <Layer listening={!isMoving}>
      <Ghosts />
      <SnapGuides />
      {writable && !isMoving && <Handles />}
    </Layer>
  )
}
