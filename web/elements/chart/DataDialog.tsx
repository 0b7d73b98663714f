import { Button, Stack, Text } from '@mantine/core'
import { type ClipboardEvent, type KeyboardEvent, useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { setProps } from '#schema/deck/commands/elements.ts'
import { replaceCells, setCells } from '#schema/deck/commands/grid.ts'
import { isSliced, numberOf } from '#schema/elements/chart/series.ts'
import { inset, SLIDE_BOX, upright } from '#schema/elements/frame.ts'
import { type CellRef, columnCount } from '#schema/elements/grid.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { GENERAL_ACTIONS } from '../../features/editor/actions/general.ts'
import { keysOf } from '../../features/editor/actions/keys.ts'
import { useLook, useWorkbench } from '../../features/editor/use-workbench.ts'
import { currentLanguage } from '../../locales/i18n.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { DialogFooter } from '../../ui/DialogFooter.tsx'
import { SlidePicture } from '../../ui/slide/SlidePicture.tsx'
import { fitsGrid } from '../grid/fits-grid.ts'
import { GridTools } from '../grid/GridTools.tsx'
import { parseCells } from '../grid/parse-cells.ts'
import type { ElementProps } from '../views.ts'
import classes from './DataDialog.module.css'
import { asChartData, withoutGrouping } from './pasted-data.ts'

const ROW_STEPS: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1, 'shift+Enter': -1 }

const isWrong = (text: string, { row, column }: CellRef) =>
  row > 0 && column > 0 && text.trim() !== '' && numberOf(text) === null

/** A chart's numbers, as a small spreadsheet beside the chart. It always has one empty row and column to type on in. */
export function DataDialog({ element }: ElementProps<'chart'>) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { cells, chart, size } = element
  const { opened } = bench
  const ref = bench.refTo(element.id)
  const look = useLook()
  const scene = useMemo(
    () => ({
      look: { ...look, logo: null },
      elements: [{ ...element, size: size * 1.5, titleSize: null, frame: upright(inset(SLIDE_BOX, 32)) }],
    }),
    [look, element, size],
  )

  function paste(event: ClipboardEvent, at: CellRef): void {
    const block = withoutGrouping(parseCells(event.clipboardData.getData('text/plain')), currentLanguage())
    if (block.length === 0) return
    const isOneCell = block.flat().length === 1
    if (isOneCell && numberOf(block[0]?.[0] ?? '') === null) return
    event.preventDefault()
    const whole =
      at.row === 0 && at.column === 0 && columnCount(block.slice(0, 1)) > 1 && block.length > 1
        ? asChartData(block)
        : null
    if (whole?.cells.length === 0 || !fitsGrid(whole?.cells ?? block, at, whole ? [] : cells)) return
    opened.step((doc) => {
      if (!whole) return setCells(doc, ref, at, block)
      replaceCells(doc, ref, whole.cells)
      if (whole.title) setProps(doc, bench.selection(), { title: whole.title })
    })
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>, { row, column }: CellRef): void {
    const keys = keysOf(event)
    const step = ROW_STEPS[keys]
    const way = (['undo', 'redo'] as const).find((name) => GENERAL_ACTIONS[name].keys.includes(keys))
    if (step || way) event.preventDefault()
    if (way) bench.travel(way)
    if (step)
      event.currentTarget.closest('table')?.rows[row + step]?.cells[column]?.querySelector('input')?.select()
  }

  const rows = Array.from({ length: Math.min(LIMITS.gridRows, cells.length + 1) }, (_, row) =>
    Array.from({ length: Math.min(LIMITS.gridColumns, columnCount(cells) + 1) }, (_, column) => ({
      row,
      column,
      text: cells[row]?.[column] ?? '',
    })),
  )
  const wrong = rows.flat().find((cell) => isWrong(cell.text, cell))
  const shape = isSliced(chart) ? 'sliced' : chart === 'scatter' || chart === 'bubble' ? chart : 'series'
  return (
    <Dialog onClose={bench.endEditing} title={t('chart.data')} size="68rem">
      <div className={classes.parts}>
        <Stack gap="xs">
          <GridTools element={element} />
          <div className={classes.sheet}>
            <table>
              <tbody>
                {rows.map((row) => (
                  <tr key={row[0]?.row}>
                    {row.map(({ text, ...at }) => (
                      <td key={at.column}>
                        <input
                          aria-label={t('grid.cell', { row: at.row + 1, column: at.column + 1 })}
                          aria-invalid={isWrong(text, at)}
                          data-autofocus={at.row + at.column === 0 || undefined}
                          size={1}
                          maxLength={LIMITS.cellLength}
                          value={text}
                          onChange={({ currentTarget: { value } }) =>
                            opened.edit((doc) => setCells(doc, ref, at, [[value]]))
                          }
                          onFocus={() => bench.view.setState({ cell: at })}
                          onPaste={(event) => paste(event, at)}
                          onKeyDown={(event) => onKeyDown(event, at)}
                        />
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <Text size="sm" c="var(--mantine-color-error)" role="status">
            {wrong &&
              t('chart.notNumber', {
                row: wrong.row + 1,
                column: wrong.column + 1,
                text: wrong.text.slice(0, 30),
              })}
          </Text>
        </Stack>
        <Stack gap="xs">
          <div className={classes.preview}>
            <SlidePicture scene={scene} />
          </div>
          <Text size="sm" c="dimmed">
            {t(`chart.shapes.${shape}`)} {t('chart.paste')}
          </Text>
        </Stack>
      </div>
      <DialogFooter>
        <Button onClick={bench.endEditing}>{t('done')}</Button>
      </DialogFooter>
    </Dialog>
  )
}
