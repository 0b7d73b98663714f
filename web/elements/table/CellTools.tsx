import { Group, Input } from '@mantine/core'
import {
  type Icon,
  IconAlignCenter,
  IconAlignLeft,
  IconAlignRight,
  IconArrowBarToDown,
  IconArrowBarToRight,
  IconBold,
  IconBorderAll,
  IconClearFormatting,
  IconItalic,
  IconUnderline,
} from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import type * as Y from 'yjs'
import { type Cell, layOutTable } from '#render/elements/table/layout.ts'
import { splitCells } from '#schema/deck/commands/grid.ts'
import { clearCellStyles, mergeCells, styleCell } from '#schema/deck/commands/table.ts'
import { averageOf } from '#schema/design/color.ts'
import { CELL_STYLE_NAMES, type CellStyle, CLEAR } from '#schema/elements/table/cell-style.ts'
import { covers, isMerged, type Span, spansOf, withNext } from '#schema/elements/table/merges.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { ColorField } from '../../features/editor/inspector/ColorField.tsx'
import { useSetting, useView, useWorkbench } from '../../features/editor/use-workbench.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import type { ElementProps } from '../views.ts'

const FLAGS = [
  ['bold', IconBold],
  ['italic', IconItalic],
  ['underline', IconUnderline],
] as const
const ALIGNS = [
  ['left', IconAlignLeft],
  ['center', IconAlignCenter],
  ['right', IconAlignRight],
] as const
const WAYS = [
  ['right', IconArrowBarToRight],
  ['down', IconArrowBarToDown],
] as const

interface ToolProps {
  icon: Icon
  label: string
  pressed?: boolean
  disabled?: boolean
  change(doc: Y.Doc): void
}

/** It leaves the caret in the cell. */
function Tool({ change, ...props }: ToolProps) {
  const { opened } = useWorkbench()
  return (
    <IconButton
      size={30}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => opened.step(change)}
      {...props}
    />
  )
}

function Tools({ element, cell }: ElementProps<'table'> & { cell: Cell }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { colors } = useSetting().palette
  const ref = bench.refTo(element.id)
  const styled = (style: CellStyle) => (doc: Y.Doc) => styleCell(doc, ref, cell, style)
  const { text, fill, row, column } = cell
  const fitsOneCell = (block: Span) =>
    element.cells
      .flatMap((texts, down) =>
        texts.filter((each, across) => each && covers(block, { row: down, column: across })),
      )
      .join('\n').length <= LIMITS.cellLength
  return (
    <Input.Wrapper
      label={t('grid.thisCell', { row: row + 1, column: column + 1 })}
      labelElement="div"
      size="xs"
    >
      <Group gap={0}>
        {FLAGS.map(([flag, icon]) => (
          <Tool
            key={flag}
            icon={icon}
            label={t(`grid.${flag}`)}
            pressed={text[flag]}
            change={styled({ [flag]: !text[flag] })}
          />
        ))}
        {ALIGNS.map(([align, icon]) => (
          <Tool
            key={align}
            icon={icon}
            label={t(`grid.align.${align}`)}
            pressed={text.align === align}
            change={styled({ align })}
          />
        ))}
      </Group>
      <Group gap={0}>
        {WAYS.map(([way, icon]) => {
          const block = withNext(spansOf(element), cell, way)
          return (
            <Tool
              key={way}
              icon={icon}
              label={t(`grid.merge.${way}`)}
              disabled={!block || !fitsOneCell(block)}
              change={(doc) => block && mergeCells(doc, ref, block)}
            />
          )
        })}
        <Tool
          icon={IconBorderAll}
          label={t('grid.split')}
          disabled={!isMerged(cell)}
          change={(doc) => splitCells(doc, ref, cell)}
        />
        <Tool
          icon={IconClearFormatting}
          label={t('grid.clear')}
          change={(doc) => clearCellStyles(doc, ref, CELL_STYLE_NAMES, cell)}
        />
      </Group>
      <Group grow gap="xs" align="flex-start">
        <ColorField
          label={t('grid.fill')}
          value={
            typeof fill === 'string' && fill !== CLEAR
              ? fill
              : averageOf(fill ?? element.fill ?? 'background', colors)
          }
          onChange={(color) => bench.opened.edit(styled({ fill: color }))}
        />
        <ColorField
          label={t('grid.color')}
          value={text.color}
          onChange={(color) => bench.opened.edit(styled({ color }))}
        />
      </Group>
    </Input.Wrapper>
  )
}

/** The look of the cell that has the caret, and its merging with others. */
export function CellTools({ element }: ElementProps<'table'>) {
  const at = useView((view) => view.cell)
  const cell = layOutTable(useSetting(), element).find((each) => at && covers(each, at))
  return cell && <Tools {...{ element, cell }} />
}
