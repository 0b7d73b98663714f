import { Box, Switch, Text, UnstyledButton } from '@mantine/core'
import { IconTable } from '@tabler/icons-react'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { columnWidths } from '#render/elements/table.ts'
import { setColumnWidths } from '#schema/deck/commands/grid.ts'
import { clamp } from '#schema/design/fields.ts'
import { centreOf, type Point, pointOf, turned } from '#schema/elements/frame.ts'
import { editAdded, insertAsBody } from '../../features/editor/actions/insert.ts'
import { Handle } from '../../features/editor/canvas/Handle.tsx'
import { ColorField } from '../../features/editor/inspector/ColorField.tsx'
import { useView, useWorkbench } from '../../features/editor/use-workbench.ts'
import { NumberField } from '../../ui/NumberField.tsx'
import { GridMenuItems, GridTools } from '../grid/GridTools.tsx'
import { InsertMenu } from '../InsertMenu.tsx'
import type { ElementProps, ElementViews } from '../views.ts'
import { tableOf } from './new-table.ts'
import { TableOverlay } from './TableOverlay.tsx'

const SIDE = 8
const SIZES = Array.from({ length: SIDE * SIDE }, (_, at) => ({
  rows: Math.floor(at / SIDE) + 1,
  columns: (at % SIDE) + 1,
}))
const NARROWEST = 30

function Insert() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const [pointed, point] = useState({ rows: 1, columns: 1 })
  function add({ rows, columns }: typeof pointed): void {
    const table = tableOf(Array.from({ length: rows }, () => Array(columns).fill('')))
    editAdded(
      bench,
      insertAsBody(bench, table, ({ width, height }) => ({
        width,
        height: Math.min(height, table.frame.height),
      })),
    )
  }
  return (
    <InsertMenu icon={IconTable} label={t('elements.table')} columns={SIDE}>
      {SIZES.map((size) => (
        <UnstyledButton
          key={`${size.rows} ${size.columns}`}
          w={24}
          h={24}
          bdrs={4}
          bg={size.rows <= pointed.rows && size.columns <= pointed.columns ? 'accent.4' : 'var(--line)'}
          aria-label={t('grid.size', size)}
          onMouseEnter={() => point(size)}
          onFocus={() => point(size)}
          onClick={() => add(size)}
        />
      ))}
      <Box style={{ gridColumn: '1 / -1' }}>
        <Text size="sm" ta="center" mt={4}>
          {t('grid.size', pointed)}
        </Text>
      </Box>
    </InsertMenu>
  )
}

/** Gives a column a width, and its neighbour what is left of the two. */
function useColumnResize({ element }: ElementProps<'table'>) {
  const bench = useWorkbench()
  const widths = columnWidths(element)
  function resize(column: number, width: number): number {
    const other = column + 1 < widths.length ? column + 1 : column - 1
    const both = (widths[column] ?? 0) + (widths[other] ?? 0)
    const own = clamp(width, {
      min: Math.min(NARROWEST, both / 2),
      max: Math.max(both / 2, both - NARROWEST),
    })
    const shares = widths
      .with(column, own)
      .with(other, both - own)
      .map((each) => (each * widths.length) / element.frame.width)
    bench.opened.edit((doc) =>
      setColumnWidths(doc, { slideId: bench.selection().slideId, elementId: element.id }, shares),
    )
    return own
  }
  return { widths, resize }
}

function Inspector({ element }: ElementProps<'table'>) {
  const { t } = useTranslation()
  const { change } = useWorkbench()
  const { header, striped, headerFill } = element
  const { widths, resize } = useColumnResize({ element })
  const column = Math.min(
    useView((view) => view.cell?.column ?? 0),
    widths.length - 1,
  )
  return (
    <>
      <GridTools element={element} />
      {widths.length > 1 && (
        <NumberField
          label={t('grid.width', { number: column + 1 })}
          value={widths[column] ?? 0}
          range={{ min: NARROWEST, max: Math.round(element.frame.width) }}
          waits={() => true}
          hideControls
          onChange={(width) => resize(column, width)}
        />
      )}
      <Switch label={t('grid.header')} checked={header} onChange={() => change({ header: !header })} />
      {header && (
        <ColorField
          label={t('grid.headerFill')}
          value={headerFill}
          onChange={(color) => change({ headerFill: color })}
        />
      )}
      <Switch label={t('grid.striped')} checked={striped} onChange={() => change({ striped: !striped })} />
    </>
  )
}

/** One on each line between columns, a quarter of the way down, where the frame has none of its own. */
function Handles({ element }: ElementProps<'table'>) {
  const { frame } = element
  const { widths, resize } = useColumnResize({ element })
  const pulledTo = useRef(0)
  const onLine = (x: number) => pointOf(frame, x / frame.width, 0.25)
  return widths.slice(0, -1).map((width, column) => {
    const left = widths.slice(0, column).reduce((sum, each) => sum + each, 0)
    const pull = (to: Point) => {
      pulledTo.current = clamp(turned(to, centreOf(frame), -frame.rotation).x - frame.x - left, {
        min: NARROWEST,
        max: width + (widths[column + 1] ?? 0) - NARROWEST,
      })
      return onLine(left + pulledTo.current)
    }
    return (
      <Handle
        // biome-ignore lint/suspicious/noArrayIndexKey: a handle is its place
        key={column}
        at={onLine(left + width)}
        cursor="col-resize"
        onDrag={pull}
        onDrop={() => resize(column, pulledTo.current)}
      />
    )
  })
}

export const tableViews: ElementViews<'table'> = {
  icon: IconTable,
  resize: 'free',
  Insert,
  Inspector,
  Editor: TableOverlay,
  Handles,
  MenuItems: GridMenuItems,
}
