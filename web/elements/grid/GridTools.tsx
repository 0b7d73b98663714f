import { Group, Menu } from '@mantine/core'
import {
  IconColumnInsertLeft,
  IconColumnInsertRight,
  IconColumnRemove,
  IconRowInsertBottom,
  IconRowInsertTop,
  IconRowRemove,
} from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { deleteLines, insertLines } from '#schema/deck/commands/grid.ts'
import { GRID_LIMITS } from '#schema/deck/stored-grid.ts'
import { columnCount } from '#schema/elements/grid.ts'
import { useView, useWorkbench } from '../../features/editor/use-workbench.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import type { ElementProps } from '../views.ts'

/** `offset` is where the new line goes, from the current one. Null deletes the current one. */
const TOOLS = [
  ['rowAbove', IconRowInsertTop, 'rows', 0],
  ['rowBelow', IconRowInsertBottom, 'rows', 1],
  ['deleteRow', IconRowRemove, 'rows', null],
  ['columnBefore', IconColumnInsertLeft, 'columns', 0],
  ['columnAfter', IconColumnInsertRight, 'columns', 1],
  ['deleteColumn', IconColumnRemove, 'columns', null],
] as const

/** Adds and deletes rows and columns at the current cell, or at the last one. */
function useGridTools({ element: { id, cells } }: ElementProps<'table' | 'chart'>) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const cell = useView((view) => view.cell)
  const counts = { rows: cells.length, columns: columnCount(cells) }
  const at = {
    rows: Math.min(cell?.row ?? counts.rows, counts.rows - 1),
    columns: Math.min(cell?.column ?? counts.columns, counts.columns - 1),
  }
  const ref = bench.refTo(id)
  return TOOLS.map(([name, icon, axis, offset]) => ({
    icon,
    label: t(`grid.${name}`),
    disabled: counts[axis] === (offset === null ? 1 : GRID_LIMITS[axis]),
    onClick: () =>
      bench.opened.step((doc) =>
        offset === null
          ? deleteLines(doc, ref, axis, at[axis])
          : insertLines(doc, ref, axis, at[axis] + offset),
      ),
  }))
}

export function GridTools(props: ElementProps<'table' | 'chart'>) {
  return (
    <Group gap={6}>
      {useGridTools(props).map((tool) => (
        <IconButton
          key={tool.label}
          variant="default"
          onMouseDown={(event) => event.preventDefault()}
          {...tool}
        />
      ))}
    </Group>
  )
}

export function GridMenuItems(props: ElementProps<'table'>) {
  return useGridTools(props).map(({ icon: Glyph, label, ...tool }) => (
    <Menu.Item key={label} py={5} leftSection={<Glyph size={16} />} {...tool}>
      {label}
    </Menu.Item>
  ))
}
