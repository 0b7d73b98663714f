// The slide is painted on three canvases: what lies under the selection, the selection, and what lies over it.
// So dragging or typing repaints only the middle one, however many elements the slide has.

import type Konva from 'konva'
import { memo, useMemo } from 'react'
import { Layer, Shape } from 'react-konva'
import { spillOf } from '#render/elements/text.ts'
import { enterFrame, paintElement, settled, traceOutline } from '#render/paint-element.ts'
import { paintBackdrop, paintLogo } from '#render/paint-slide.ts'
import type { Brush, Setting } from '#render/painter.ts'
import type { Look } from '#schema/design/look.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import type { Frame } from '#schema/elements/frame.ts'
import { viewsOf } from '../../../elements/registry.ts'
import { useLook, useSetting, useSlide, useView } from '../use-workbench.ts'

/** A line is this thick to the pointer, in the slide's units. So is the edge of a text that is being edited. */
const HIT_WIDTH = 22

interface ElementShapeProps {
  element: SlideElement
  setting: Setting
  /** Where it is being dragged to. */
  frame?: Frame
  editing?: Brush['editing']
  /** A colleague's drag, which the pointer passes through. */
  ghost?: boolean
}

export const ElementShape = memo(function ElementShape({
  element,
  setting,
  frame,
  editing,
  ghost,
}: ElementShapeProps) {
  const shown = settled(setting, frame ? { ...element, frame } : element)
  function hit(context: Konva.Context, shape: Konva.Shape): void {
    const { width, height } = shown.frame
    enterFrame(context, shown.frame)
    context.beginPath()
    if (Math.min(width, height) >= HIT_WIDTH)
      traceOutline(context._context, shown, editing ? HIT_WIDTH / 2 : 0)
    else
      context.rect(
        Math.min(0, (width - HIT_WIDTH) / 2),
        Math.min(0, (height - HIT_WIDTH) / 2),
        Math.max(width, HIT_WIDTH),
        Math.max(height, HIT_WIDTH),
      )
    context.fillShape(shape)
    context.beginPath()
    for (const line of spillOf(setting, shown)) context.rect(line.x, line.y, line.width, line.height)
    context.fillShape(shape)
  }
  return (
    <Shape
      name={`element ${element.id}`}
      listening={!ghost}
      opacity={ghost ? 0.6 : 1}
      sceneFunc={({ _context: context }) => paintElement({ ...setting, context, editing }, shown)}
      hitFunc={hit}
    />
  )
})

export const elementIdOf = (node: Konva.Node | null | undefined): string | undefined =>
  /^element (.+)/.exec(node?.name() ?? '')?.[1]

const Decoration = memo(function Decoration({
  paint,
  look,
  setting,
}: {
  paint: typeof paintLogo
  look: Look
  setting: Setting
}) {
  return <Shape listening={false} sceneFunc={({ _context: context }) => paint(context, setting.host, look)} />
})

type Shapes = { elements: readonly SlideElement[]; setting: Setting }

const Still = memo(function Still({ elements, setting }: Shapes) {
  return elements.map((element) => <ElementShape key={element.id} element={element} setting={setting} />)
})

function Active({ elements, setting }: Shapes) {
  const { previews, editingId, cell } = useView((view) => ({
    previews: view.previews,
    editingId: view.editing?.id,
    cell: view.cell,
  }))
  const editing = useMemo(() => ({ cell }), [cell])
  return elements.map((element) => (
    <ElementShape
      key={element.id}
      {...{ element, setting }}
      frame={previews?.[element.id]}
      editing={element.id === editingId ? editing : undefined}
    />
  ))
}

const hint = (element: SlideElement) => viewsOf(element).hintOf?.(element) ?? ''

/** The setting in which empty texts and pictures say what they are for. */
function useHintedSetting(): Setting {
  const { host, palette } = useSetting()
  return useMemo(() => ({ palette, host: { ...host, hint } }), [host, palette])
}

export function ElementLayers() {
  const [look, setting] = [useLook(), useHintedSetting()]
  const shown = useSlide((slide) => (slide?.elements ?? []).filter(({ hidden }) => !hidden))
  const [selected, isMoving] = useView((view) => [view.selected, view.isMoving] as const)
  const [under, active, over] = useMemo(() => {
    const isSelected = ({ id }: SlideElement) => selected.includes(id)
    const [from, to] = [shown.findIndex(isSelected), shown.findLastIndex(isSelected) + 1]
    return from < 0 ? [shown, [], []] : [shown.slice(0, from), shown.slice(from, to), shown.slice(to)]
  }, [shown, selected])
  return (
    <>
      <Layer>
        <Decoration paint={paintBackdrop} {...{ look, setting }} />
        <Still elements={under} setting={setting} />
      </Layer>
      <Layer listening={!isMoving}>
        <Active elements={active} setting={setting} />
      </Layer>
      <Layer>
        <Still elements={over} setting={setting} />
        <Decoration paint={paintLogo} {...{ look, setting }} />
      </Layer>
    </>
  )
}
