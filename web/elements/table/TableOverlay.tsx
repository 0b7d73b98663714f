import { type ClipboardEvent, type KeyboardEvent, useLayoutEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { type Cell, cellPadding, layOutTable } from '#render/elements/table.ts'
import { runStyle } from '#render/text/text-style.ts'
import { insertLines, setCells } from '#schema/deck/commands/grid.ts'
import { centreOf, type Frame, moved, overlaps, type Point, turned } from '#schema/elements/frame.ts'
import type { CellRef } from '#schema/elements/grid.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { InPlace } from '../../features/editor/canvas/InPlace.tsx'
import { onSlide } from '../../features/editor/canvas/sheet.ts'
import { useSetting, useView, useWorkbench } from '../../features/editor/use-workbench.ts'
import { SharedText } from '../../ui/SharedText.tsx'
import { fitsGrid } from '../grid/fits-grid.ts'
import { parseCells } from '../grid/parse-cells.ts'
import type { ElementProps } from '../views.ts'
import classes from './TableOverlay.module.css'

function cellAt(rows: Cell[][], frame: Frame, screen: Point | undefined): CellRef {
  const point =
    screen && turned(onSlide({ clientX: screen.x, clientY: screen.y }), centreOf(frame), -frame.rotation)
  const own = point && { ...moved(point, { x: -frame.x, y: -frame.y }), width: 0, height: 0 }
  const { row = 0, column = 0 } = rows.flat().find(({ box }) => own && overlaps(box, own)) ?? {}
  return { row, column }
}

/** Where a key leads from a cell, as a step along the rows. An arrow leaves a cell only from the edge of its text. */
function stepOf(
  { key, shiftKey, currentTarget: field }: KeyboardEvent<HTMLTextAreaElement>,
  columns: number,
): number {
  const [isAtStart, isAtEnd] = [field.selectionEnd === 0, field.selectionStart === field.value.length]
  const isOneLine = field.clientHeight < 2 * Number.parseFloat(getComputedStyle(field).fontSize)
  if (key === 'Tab') return shiftKey ? -1 : 1
  if (shiftKey) return 0
  if (key === 'Enter' || (key === 'ArrowDown' && (isAtEnd || isOneLine))) return columns
  if (key === 'ArrowUp' && (isAtStart || isOneLine)) return -columns
  return key === 'ArrowRight' && isAtEnd ? 1 : key === 'ArrowLeft' && isAtStart ? -1 : 0
}

/** A field over the current cell. The canvas goes on painting the others. */
export function TableOverlay({ element }: ElementProps<'table'>) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const setting = useSetting()
  const rows = layOutTable(setting, element)
  const ref = { slideId: bench.selection().slideId, elementId: element.id }
  const wanted =
    useView((view) => view.cell) ?? cellAt(rows, element.frame, bench.view.getState().editing?.at)
  const line = rows[wanted.row] ?? rows.at(-1) ?? []
  const { row = 0, column = 0, box, text } = line[wanted.column] ?? line.at(-1) ?? {}

  const hasMenu = useView((view) => view.menu !== null)
  const holder = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    bench.view.setState({ cell: { row, column } })
    const field = hasMenu ? null : holder.current?.querySelector('textarea')
    field?.focus({ preventScroll: true })
    field?.setSelectionRange(field.value.length, field.value.length)
  }, [bench, row, column, hasMenu])
  if (!box || !text) return null

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const step = event.nativeEvent.isComposing ? 0 : stepOf(event, line.length)
    if (step === 0) return
    event.preventDefault()
    const index = row * line.length + column + step
    const next = { row: Math.floor(index / line.length), column: index % line.length }
    if (next.row === rows.length && event.key === 'Tab' && fitsGrid([['']], next))
      bench.opened.step((doc) => insertLines(doc, ref, 'rows', next.row))
    else if (!rows[next.row]) return
    bench.view.setState({ cell: next })
  }

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text/plain')
    const isFromSheet = pasted.includes('\t') || /<table/i.test(event.clipboardData.getData('text/html'))
    const block = isFromSheet ? parseCells(pasted, { tabsOnly: true }) : []
    if (block.length === 0) return
    event.preventDefault()
    if (fitsGrid(block, { row, column }, element.cells))
      bench.opened.step((doc) => setCells(doc, ref, { row, column }, block))
  }

  const { font, color } = runStyle(text, {}, setting.palette, 1)
  const type = { font: font.replace('px ', `px/${text.lineHeight} `), color, textAlign: text.align }
  return (
    <InPlace frame={element.frame}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard goes from cell to cell in the field */}
      <div
        className={classes.cells}
        onContextMenu={(event) => {
          event.preventDefault()
          bench.view.setState({ menu: { of: 'content', x: event.clientX, y: event.clientY } })
        }}
        onMouseDown={(event) => {
          if (event.target instanceof HTMLTextAreaElement) return
          event.preventDefault()
          bench.view.setState({ cell: cellAt(rows, element.frame, { x: event.clientX, y: event.clientY }) })
          holder.current?.querySelector('textarea')?.focus()
        }}
      >
        <div
          ref={holder}
          className={classes.cell}
          style={{
            ...type,
            left: box.x,
            top: box.y,
            width: box.width,
            height: box.height,
            padding: cellPadding(element),
          }}
        >
          <SharedText
            key={`${row} ${column}`}
            className={classes.text}
            name={`${element.id}/${row}/${column}`}
            label={t('grid.cell', { row: row + 1, column: column + 1 })}
            value={element.cells[row]?.[column] ?? ''}
            maxLength={LIMITS.cellLength}
            onChange={(typed) =>
              fitsGrid([[typed]], { row, column }, element.cells) &&
              bench.opened.edit((doc) => setCells(doc, ref, { row, column }, [[typed]]))
            }
            {...{ onKeyDown, onPaste }}
          />
        </div>
      </div>
    </InPlace>
  )
}
