import { VisuallyHidden } from '@mantine/core'
import type Konva from 'konva'
import { type MouseEvent, memo, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Stage } from 'react-konva'
import { centreOf, SLIDE_SIZE } from '#schema/elements/frame.ts'
import { elementName, viewsOf } from '../../../elements/registry.ts'
import { variables } from '../../../ui/css-variables.ts'
import { useElements, useSelected, useView, useWorkbench } from '../use-workbench.ts'
import { CANVAS_ID, focusCanvas } from '../workbench.ts'
import { ControlsLayer } from './ControlsLayer.tsx'
import classes from './canvas.module.css'
import { ElementLayers, elementIdOf } from './ElementLayers.tsx'
import { isWellInside, press, withGroups } from './gestures.ts'
import { Marks } from './Marks.tsx'
import { PeerCursors } from './PeerCursors.tsx'
import { onScreen, onSlide, SHEET_ID } from './sheet.ts'
import { useViewport } from './use-viewport.ts'

/** The editor of the element whose content is open: in its place on the slide, or in a dialog. */
function ContentEditor() {
  const { id, previews } = useView((view) => ({ id: view.editing?.id, previews: view.previews }))
  const [element] = useElements(id ? [id] : [], previews)
  const Editor = element && viewsOf(element).Editor
  return element && Editor && <Editor key={element.id} element={element} />
}

function Announcement() {
  const names = useSelected().map(elementName)
  return <VisuallyHidden aria-live="polite">{names.slice(0, 5).join('; ')}</VisuallyHidden>
}

const Layers = memo(function Layers() {
  return (
    <>
      <ElementLayers />
      <ControlsLayer />
    </>
  )
})

/** A content slide. Konva finds what is under the pointer and draws the handles; `render/` draws the rest. */
export const ElementCanvas = memo(function ElementCanvas() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const scroller = useRef<HTMLDivElement>(null)
  const stage = useRef<Konva.Stage>(null)
  const { size, extent, origin, scale } = useViewport(scroller)
  const [hovered, setHovered] = useState<string>()

  /** Null over a handle, which Konva looks after. */
  function hitOf({ clientX, clientY, type }: MouseEvent): { id: string | undefined } | null {
    // Konva draws its hit map at the next frame, and the second half of a double click may not wait for that.
    if (type !== 'pointermove') for (const layer of stage.current?.getLayers() ?? []) layer.drawHit()
    const { left = 0, top = 0 } = stage.current?.content.getBoundingClientRect() ?? {}
    const node = stage.current?.getIntersection({ x: clientX - left, y: clientY - top })
    return node && !elementIdOf(node) ? null : { id: elementIdOf(node) }
  }

  function openMenu(event: MouseEvent): void {
    event.preventDefault()
    const [all, id] = [bench.elements(), hitOf(event)?.id]
    const isByKey = event.target === scroller.current
    if (!isByKey && !bench.view.getState().selected.includes(id ?? ''))
      bench.select(
        withGroups(
          all,
          all.filter((each) => each.id === id),
        ),
      )
    const [first] = bench.selected()
    const point = isByKey && first ? onScreen(centreOf(first.frame)) : { x: event.clientX, y: event.clientY }
    const isInContent =
      !isByKey &&
      first &&
      bench.selected().length === 1 &&
      viewsOf(first).MenuItems &&
      isWellInside(first.frame, onSlide(event), scale)
    if (isInContent) bench.beginEditing(first.id, point)
    bench.view.setState({
      menu: { ...point, of: isInContent && bench.view.getState().editing ? 'content' : 'elements' },
    })
  }

  const sheet = {
    left: origin.x,
    top: origin.y,
    width: SLIDE_SIZE.width * scale,
    height: SLIDE_SIZE.height * scale,
  }
  return (
    <div
      ref={scroller}
      id={CANVAS_ID}
      className={classes.scroller}
      role="application"
      aria-label={t('canvas.label')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the slide takes keys, and Tab goes through its elements
      tabIndex={0}
      onContextMenu={(event) => event.target === scroller.current && openMenu(event)}
    >
      <div style={extent}>
        <div className={classes.window} style={{ width: size.width, height: size.height }}>
          <div className={classes.paper} style={sheet} />
          {/* biome-ignore lint/a11y/noStaticElementInteractions: the pointer's part of the application around it */}
          <div
            className={classes.stage}
            data-over-element={hovered ? '' : undefined}
            onPointerDown={(event) => {
              const hit = event.button === 0 && event.isPrimary && hitOf(event)
              if (!hit || !scroller.current) return
              focusCanvas()
              getSelection()?.removeAllRanges()
              press(bench, event.nativeEvent, hit.id, scroller.current)
            }}
            // The focus has been placed already. After a tap this comes late, and would take it from a text.
            onMouseDown={(event) => event.preventDefault()}
            onPointerMove={(event) => event.buttons === 0 && setHovered(hitOf(event)?.id)}
            onPointerLeave={() => setHovered(undefined)}
            onDoubleClick={(event) => {
              const id = hitOf(event)?.id
              if (id && !event.shiftKey && !bench.view.getState().editing)
                bench.beginEditing(id, { x: event.clientX, y: event.clientY })
            }}
            onContextMenu={openMenu}
          >
            {size.width > 0 && (
              <Stage
                ref={stage}
                width={size.width}
                height={size.height}
                {...origin}
                scaleX={scale}
                scaleY={scale}
              >
                <Layers />
              </Stage>
            )}
          </div>
          <div
            id={SHEET_ID}
            className={classes.sheet}
            style={{ ...sheet, ...variables({ '--scale': scale }) }}
          >
            <Marks hovered={hovered} />
            <ContentEditor />
            <PeerCursors />
          </div>
        </div>
      </div>
      <Announcement />
    </div>
  )
})
