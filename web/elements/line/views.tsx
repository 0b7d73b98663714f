import { Group } from '@mantine/core'
import {
  IconArrowNarrowRight,
  IconArrowsHorizontal,
  IconArrowUpRight,
  IconLineDashed,
  IconMinus,
} from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { frameBetween, moved, type Point, pointOf } from '#schema/elements/frame.ts'
import { LINE_ENDS } from '#schema/elements/line/line.ts'
import { newElement } from '#schema/elements/registry.ts'
import { NO_GUIDES, snap } from '#schema/elements/snap.ts'
import { insertElements } from '../../features/editor/actions/insert.ts'
import { commitPreviews, guidesAround, SNAP_REACH } from '../../features/editor/canvas/dragging.ts'
import { Handle } from '../../features/editor/canvas/Handle.tsx'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import { Choice } from '../../ui/Choice.tsx'
import { InsertMenu } from '../InsertMenu.tsx'
import { InsertOption } from '../InsertOption.tsx'
import type { ElementProps, ElementViews } from '../views.ts'

const OFFERED = [
  ['plain', IconMinus, {}],
  ['dashed', IconLineDashed, { border: { color: 'text', width: 5, style: 'dashed' } }],
  ['arrow', IconArrowNarrowRight, { end: 'arrow' }],
  ['doubleArrow', IconArrowsHorizontal, { start: 'arrow', end: 'arrow' }],
] as const

function Insert() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  return (
    <InsertMenu icon={IconArrowUpRight} label={t('elements.line')} columns={1}>
      {OFFERED.map(([name, icon, props]) => (
        <InsertOption
          key={name}
          icon={icon}
          label={t(`line.${name}`)}
          onClick={() => insertElements(bench, [newElement('line', props)])}
        />
      ))}
    </InsertMenu>
  )
}

function Inspector({ element }: ElementProps<'line'>) {
  const { t } = useTranslation()
  const { change } = useWorkbench()
  return (
    <Group grow gap="xs">
      {(['start', 'end'] as const).map((side) => (
        <Choice
          key={side}
          label={t(`line.${side}`)}
          values={LINE_ENDS}
          value={element[side]}
          nameOf={(end) => t(`line.ends.${end}`)}
          onChange={(end) => change({ [side]: end })}
        />
      ))}
    </Group>
  )
}

/** At the nearest multiple of 45 degrees from `from`. */
function straightened(from: Point, to: Point): Point {
  const { width, rotation } = frameBetween(from, to)
  const angle = (Math.round(rotation / 45) * Math.PI) / 4
  return moved(from, { x: width * Math.cos(angle), y: width * Math.sin(angle) })
}

function Handles({ element: { id, frame } }: ElementProps<'line'>) {
  const bench = useWorkbench()
  return [0, 1].map((side) => (
    <Handle
      key={side}
      at={pointOf(frame, side, 0.5)}
      onDrag={(to, { shiftKey, ctrlKey, metaKey }) => {
        const other = pointOf(frame, 1 - side, 0.5)
        const { x, y } = guidesAround(bench, [id])
        const guides = shiftKey || ctrlKey || metaKey ? NO_GUIDES : { x: [...x, other.x], y: [...y, other.y] }
        const { by, met } = snap(
          { ...to, width: 0, height: 0 },
          guides,
          SNAP_REACH / bench.view.getState().scale,
        )
        const end = shiftKey ? straightened(other, to) : moved(to, by)
        bench.view.setState({
          guides: met,
          previews: { [id]: side === 0 ? frameBetween(end, other) : frameBetween(other, end) },
        })
        return end
      }}
      onDrop={() => commitPreviews(bench)}
    />
  ))
}

export const lineViews: ElementViews<'line'> = {
  icon: IconArrowUpRight,
  resize: 'none',
  isStroke: true,
  Insert,
  Inspector,
  Handles,
}
