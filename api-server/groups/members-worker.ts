// Reads or writes one sheet of members. Only reading needs SheetJS, which is slow to load.
import type { Workbook } from '../export/xlsx/sheet.ts'
import { writeWorkbook } from '../export/xlsx/write-workbook.ts'
import { serveCalls } from '../platform/worker-channel.ts'

const calls = {
  read: async (file: Uint8Array, swap: boolean) =>
    (await import('./member-sheet/read-members.ts')).readMembers(file, swap),
  write: async (workbook: Workbook) => writeWorkbook(workbook),
}

export type MemberCalls = typeof calls

serveCalls(calls)
