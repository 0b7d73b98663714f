import { parentPort, workerData } from 'node:worker_threads'
import { writeWorkbook } from '../export/xlsx/write-workbook.ts'
import type { Table } from './member-workbook.ts'

const { sheet, language, columns, rows }: Table = workerData
parentPort?.postMessage(writeWorkbook({ title: sheet, language, sheets: [{ name: sheet, columns, rows }] }))
