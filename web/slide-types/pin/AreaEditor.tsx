import { Button, Group, SegmentedControl } from '@mantine/core'
import { IconPlus, IconTrash } from '@tabler/icons-react'
import { type KeyboardEvent, type PointerEvent, type ReactNode, useId, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import {
  AREA_SHAPES,
  AREAS,
  type Area,
  areaAlong,
  type Pin,
  placed,
  SIDE,
} from '#schema/slide-types/pin/area.ts'
import { toast } from '../../ui/toast.ts'
import { ARROW_KEYS, asShare, pinAt } from './Board.tsx'
import { AreaMarks } from './marks.tsx'
import classes from './pin.module.css'
import { usePlaces } from './use-places.ts'

const KEY_STEP = SIDE / 100
const NEW_SIDE = SIDE / 5

interface Drag {
  does: 'draw' | 'move' | 'resize'
  /** The area's index. A new one is the last. */
  at: number
  path: Pin[]
}

function changed(area: Area, does: Drag['does'], [across, down]: Pin): Area {
  const { x, y, width, height } = area
  if (does === 'move') return placed({ ...area, x: x + across, y: y + down })
  return placed({
    ...area,
    width: Math.min(SIDE - x, width + across),
    height: Math.min(SIDE - y, height + down),
  })
}

/** A click, or a line with nothing inside it, draws no area. */
function isDrawn(shape: Area['shape'], path: readonly Pin[]): boolean {
  if (path.length < (shape === 'outline' ? 3 : 2)) return false
  const { width, height } = areaAlong(shape, path)
  return Math.max(width, height) > AREAS.leastSide
}

interface AreaEditorProps {
  areas: readonly Area[]
  /** Called once for a whole drag. */
  onChange(areas: Area[]): void
  /** Lays what it is given over a board. */
  board(overlay: ReactNode): ReactNode
}

/** Draws, moves, resizes and removes the right areas of a picture, by pointer or by keyboard. */
export function AreaEditor({ areas, onChange, board }: AreaEditorProps) {
  const { t } = useTranslation()
  const [shape, setShape] = useState<Area['shape']>('rectangle')
  const [drag, setDrag] = useState<Drag | null>(null)
  const [picked, setPicked] = useState(0)
  const [layer, adder, places, id] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLButtonElement>(null),
    usePlaces(),
    useId(),
  ]
  const current = Math.min(picked, areas.length - 1)

  function after({ does, at, path }: Drag): Area[] {
    if (does === 'draw') return isDrawn(shape, path) ? [...areas, areaAlong(shape, path)] : [...areas]
    const [[fromX = 0, fromY = 0] = [], [toX = 0, toY = 0] = []] = [path[0], path.at(-1)]
    return areas.map((area, index) => (index === at ? changed(area, does, [toX - fromX, toY - fromY]) : area))
  }

  /** Once the change is on the screen. */
  const focusArea = (at: number) => setTimeout(() => layer.current?.querySelectorAll('button')[at]?.focus())

  function hasRoom(): boolean {
    if (areas.length >= AREAS.max) toast('warning', t('pinSlide.full', { max: AREAS.max }))
    return areas.length < AREAS.max
  }

  function start(event: PointerEvent, does: Drag['does'], at: number): void {
    event.stopPropagation()
    if (event.button !== 0 || (does === 'draw' && !hasRoom())) return
    layer.current?.setPointerCapture(event.pointerId)
    setDrag({ does, at, path: [pinAt(event)] })
  }

  function finish(): void {
    if (!drag) return
    const next = after(drag)
    setDrag(null)
    if (JSON.stringify(next) !== JSON.stringify(areas)) onChange(next)
    focusArea(drag.at)
  }

  function add(): void {
    if (!hasRoom()) return
    const corner = (SIDE - NEW_SIDE) / 2 + areas.length * 3 * KEY_STEP
    const box = { x: corner, y: corner, width: NEW_SIDE, height: NEW_SIDE }
    onChange([...areas, { shape: shape === 'ellipse' ? shape : 'rectangle', ...box }])
    focusArea(areas.length)
  }

  function remove(at: number): void {
    onChange(areas.toSpliced(at, 1))
    adder.current?.focus()
  }

  function onKeyDown(event: KeyboardEvent, area: Area, at: number): void {
    const way = ARROW_KEYS[event.key]
    if (!way && event.key !== 'Delete' && event.key !== 'Backspace') return
    // The editor and the room would take these keys for the slide.
    event.preventDefault()
    event.stopPropagation()
    if (way)
      onChange(
        areas.with(
          at,
          changed(area, event.shiftKey ? 'resize' : 'move', [way[0] * KEY_STEP, way[1] * KEY_STEP]),
        ),
      )
    else remove(at)
  }

  const shown = drag ? after(drag) : areas
  return (
    <>
      {board(
        <>
          <AreaMarks areas={shown} />
          <div
            ref={layer}
            className={classes.drawing}
            role="application"
            aria-label={t('pinSlide.draw')}
            onPointerDown={(event) => start(event, 'draw', areas.length)}
            onPointerMove={(event) => {
              const pin = pinAt(event)
              setDrag((now) => now && { ...now, path: [...now.path, pin] })
            }}
            onPointerUp={finish}
            onPointerCancel={() => setDrag(null)}
          >
            {[...shown.slice(0, areas.length).entries()].map(([at, area]) => (
              <button
                key={at}
                type="button"
                className={classes.grip}
                style={{
                  left: asShare(area.x),
                  top: asShare(area.y),
                  width: asShare(area.width),
                  height: asShare(area.height),
                }}
                aria-label={`${t('pinSlide.area', { number: at + 1 })}. ${places.area(area)}`}
                aria-describedby={id}
                aria-current={at === current}
                onFocus={() => setPicked(at)}
                onPointerDown={(event) => start(event, 'move', at)}
                onKeyDown={(event) => onKeyDown(event, area, at)}
              >
                <span className={classes.corner} onPointerDown={(event) => start(event, 'resize', at)} />
              </button>
            ))}
          </div>
        </>,
      )}
      <Group className={classes.tools} gap="xs" justify="center">
        <SegmentedControl
          size="xs"
          aria-label={t('pinSlide.shape')}
          data={AREA_SHAPES.map((value) => ({ value, label: t(`pinSlide.shapes.${value}`) }))}
          value={shape}
          onChange={(value) => setShape(AREA_SHAPES.find((each) => each === value) ?? shape)}
        />
        <Button ref={adder} size="xs" variant="default" leftSection={<IconPlus size={14} />} onClick={add}>
          {t('pinSlide.add')}
        </Button>
        {areas.length > 0 && (
          <Button
            size="xs"
            variant="default"
            leftSection={<IconTrash size={14} />}
            onClick={() => remove(current)}
          >
            {t('pinSlide.remove')}
          </Button>
        )}
        <span id={id} hidden>
          {t('pinSlide.keys')}
        </span>
      </Group>
    </>
  )
}
