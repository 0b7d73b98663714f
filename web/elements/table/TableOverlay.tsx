import { type ClipboardEvent, type KeyboardEvent, useLayoutEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { type Cell, layOutTable } from '#render/elements/table/layout.ts'
import { runStyle } from '#render/text/text-style.ts'
import { insertLines, setCells } from '#schema/deck/commands/grid.ts'
import { centreOf, type Frame, moved, overlaps, type Point, turned } from '#schema/elements/frame.ts'
import { type CellRef, columnCount } from '#schema/elements/grid.ts'
import { covers } from '#schema/elements/table/merges.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { InPlace } from '../../features/editor/canvas/InPlace.tsx'
import { onSlide } from '../../features/editor/canvas/sheet.ts'
import { useSetting, useView, useWorkbench } from '../../features/editor/use-workbench.ts'
import { SharedText } from '../../ui/SharedText.tsx'
import { fitsGrid } from '../grid/fits-grid.ts'
import { parseCells } from '../grid/parse-cells.ts'
import type { ElementProps } from '../views.ts'
import classes from './TableOverlay.module.css'

const PLACES = { top: 'start', middle: 'center', bottom: 'end' }

function cellAt(cells: Cell[], frame: Frame, screen: Point | undefined): CellRef {
  const point =
    screen && turned(onSlide({ clientX: screen.x, clientY: screen.y }), centreOf(frame), -frame.rotation)
  const own = point && { ...moved(point, { x: -frame.x, y: -frame.y }), width: 0, height: 0 }
  const { row = 0, column = 0 } = cells.find(({ box }) => own && overlaps(box, own)) ?? {}
  return { row, column }
}

/** The cell that a key leads to, if it leads anywhere. An arrow leaves a cell only from the edge of its text. */
function stepOf(
  { key, shiftKey, currentTarget: field }: KeyboardEvent<HTMLTextAreaElement>,
  cells: Cell[],
  from: Cell,
): { to: Cell | undefined } | undefined {
  const along = (step: number) => ({ to: cells[cells.indexOf(from) + step] })
  const inRow = (row: number) => ({ to: cells.find((cell) => covers(cell, { row, column: from.column })) })
  const [isAtStart, isAtEnd] = [field.selectionEnd === 0, field.selectionStart === field.value.length]
  const isOneLine = field.clientHeight < 2 * Number.parseFloat(getComputedStyle(field).fontSize)
  if (key === 'Tab') return along(shiftKey ? -1 : 1)
  if (shiftKey) return undefined
  if (key === 'Enter' || (key === 'ArrowDown' && (isAtEnd || isOneLine))) return inRow(from.row + from.rows)
  if (key === 'ArrowUp' && (isAtStart || isOneLine)) return inRow(from.row - 1)
  return key === 'ArrowRight' && isAtEnd ? along(1) : key === 'ArrowLeft' && isAtStart ? along(-1) : undefined
}

/** A field over the current cell. The canvas goes on painting the others. */
export function TableOverlay({ element }: ElementProps<'table'>) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const setting = useSetting()
  const cells = layOutTable(setting, element)
  const ref = bench.refTo(element.id)
  const wanted =
    useView((view) => view.cell) ?? cellAt(cells, element.frame, bench.view.getState().editing?.at)
  const nearest = {
    row: Math.min(wanted.row, element.cells.length - 1),
    column: Math.min(wanted.column, columnCount(element.cells) - 1),
  }
  const cell = cells.find((each) => covers(each, nearest))
  const { row = 0, column = 0 } = cell ?? {}

  const hasMenu = useView((view) => view.menu !== null)
  const holder = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    bench.view.setState({ cell: { row, column } })
    const field = hasMenu ? null : holder.current?.querySelector('textarea')
    field?.focus({ preventScroll: true })
    field?.setSelectionRange(field.value.length, field.value.length)
  }, [bench, row, column, hasMenu])
  if (!cell) return null
  const { box, text, padding } = cell

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const step = cell && !event.nativeEvent.isComposing && stepOf(event, cells, cell)
    if (!step) return
    event.preventDefault()
    const next = { row: step.to?.row ?? element.cells.length, column: step.to?.column ?? 0 }
    if (!step.to) {
      if (event.key !== 'Tab' || event.shiftKey || !fitsGrid([['']], next)) return
      bench.opened.step((doc) => insertLines(doc, ref, 'rows', next.row))
    }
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
          bench.view.setState({ cell: cellAt(cells, element.frame, { x: event.clientX, y: event.clientY }) })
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
            padding: padding.map((side) => `${side}px`).join(' '),
            alignContent: PLACES[text.valign],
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
