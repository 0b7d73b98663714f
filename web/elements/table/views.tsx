import { Box, Group, Text, UnstyledButton } from '@mantine/core'
import { IconTable } from '@tabler/icons-react'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { columnWidths, rowHeights } from '#render/elements/table/layout.ts'
import { sum } from '#schema/arithmetic.ts'
import { setFrames } from '#schema/deck/commands/elements.ts'
import { setColumnWidths } from '#schema/deck/commands/grid.ts'
import { setRowHeights } from '#schema/deck/commands/table.ts'
import { clamp } from '#schema/design/fields.ts'
import { centreOf, type Point, pointOf, resized, SLIDE_SIZE, turned } from '#schema/elements/frame.ts'
import { editAdded, insertAsBody } from '../../features/editor/actions/insert.ts'
import { Handle } from '../../features/editor/canvas/Handle.tsx'
import { useSetting, useView, useWorkbench } from '../../features/editor/use-workbench.ts'
import { NumberField } from '../../ui/NumberField.tsx'
import { GridMenuItems, GridTools } from '../grid/GridTools.tsx'
import { InsertMenu } from '../InsertMenu.tsx'
import type { ElementProps, ElementViews } from '../views.ts'
import { CellTools } from './CellTools.tsx'
import { LookFields } from './LookFields.tsx'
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
    bench.opened.edit((doc) => setColumnWidths(doc, bench.refTo(element.id), shares))
    return own
  }
  return { widths, resize }
}

function Inspector({ element }: ElementProps<'table'>) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { widths, resize } = useColumnResize({ element })
  const heights = rowHeights(useSetting(), element)
  const cell = useView((view) => view.cell)
  const [row, column] = [
    Math.min(cell?.row ?? 0, heights.length - 1),
    Math.min(cell?.column ?? 0, widths.length - 1),
  ]
  /** The other rows stay as they are, so the frame gives or takes the room. */
  function resizeRow(height: number): void {
    const [{ slideId }, wanted] = [bench.selection(), heights.with(row, height)]
    bench.opened.edit((doc) => {
      setRowHeights(doc, { slideId, elementId: element.id }, wanted)
      setFrames(doc, slideId, { [element.id]: resized(element.frame, { height: sum(wanted) }) })
    })
  }
  return (
    <>
      <GridTools element={element} />
      <CellTools element={element} />
      <Group grow gap="xs" align="flex-end">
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
        <NumberField
          label={t('grid.height', { number: row + 1 })}
          value={heights[row] ?? 0}
          range={{ min: 1, max: SLIDE_SIZE.height }}
          waits={() => true}
          hideControls
          onChange={resizeRow}
        />
      </Group>
      <LookFields element={element} />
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
    const left = sum(widths.slice(0, column))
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
  editsOnClick: true,
  Insert,
  Inspector,
  Editor: TableOverlay,
  Handles,
  MenuItems: GridMenuItems,
}
