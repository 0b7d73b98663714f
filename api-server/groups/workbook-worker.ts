import { parentPort, workerData } from 'node:worker_threads'
import writeXlsx from 'write-excel-file/node'
import type { Table } from './member-workbook.ts'

const { sheet, headers, rows, widths }: Table = workerData
// Every cell is text, so a name such as `=1+1` is no formula.
const cells = [
  headers.map((value) => ({ value, fontWeight: 'bold' as const })),
  ...rows.map((row) => row.map((value) => ({ value, type: String }))),
]
void writeXlsx(cells, { sheet, stickyRowsCount: 1, columns: widths.map((width) => ({ width })) })
  .toBuffer()
  .then((file) => parentPort?.postMessage(file))
