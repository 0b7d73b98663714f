import PQueue from 'p-queue'
import type { Download } from '#schema/api/contract.ts'
import { ApiError } from '#schema/api/errors.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { languageOf } from '../account/profile.ts'
import { MEDIA_TYPES } from '../export/media-types.ts'
import { Stopping } from '../platform/worker.ts'
import type { Services } from '../services.ts'
import type { MemberRow } from './member-sheet/read-members.ts'
import { memberWorkbook } from './member-workbook.ts'
import { listMembers } from './members.ts'
import type { MemberCalls } from './members-worker.ts'

const MAX_WAITING = 20
const EVERYONE = { page: 1, limit: LIMITS.membersPerGroup, sort: 'name', search: '' } as const

/** Sheets are read and written one at a time, since each takes a thread and its memory. */
export function createMemberFiles(services: Services) {
  const turns = new PQueue({ concurrency: 1 })
  const waiting = new Set<number>()

  async function inWorker<Result>(
    userId: number,
    task: (calls: MemberCalls) => Promise<Result>,
  ): Promise<Result> {
    if (waiting.has(userId)) throw new ApiError('too_many_imports')
    if (waiting.size >= MAX_WAITING) throw new ApiError('unavailable')
    waiting.add(userId)
    const work = () => {
      const worker = services.startWorker<MemberCalls>('members-worker', {})
      return worker.run(task).finally(worker.close)
    }
    return turns.add(work).finally(() => waiting.delete(userId))
  }

  return {
    async read(userId: number, file: Uint8Array, swap: boolean): Promise<MemberRow[]> {
      const read = await inWorker(userId, (calls) => calls.read(file, swap)).catch((err: unknown) => {
        if (err instanceof ApiError || err instanceof Stopping) throw err
        services.log.error({ err }, 'A sheet of members could not be read')
        throw new ApiError('import_failed')
      })
      if ('fault' in read) throw new ApiError(read.fault)
      return read.rows
    },

    /** With no group, the template to fill in. */
    async write(userId: number, group?: { id: number; name: string }): Promise<Download> {
      const listed = group && (await listMembers(services, group.id, EVERYONE))
      const workbook = memberWorkbook(await languageOf(services, userId), listed?.members)
      const content = await inWorker(userId, (calls) => calls.write(workbook))
      return { fileName: `${group?.name ?? workbook.title}.xlsx`, type: MEDIA_TYPES.XLSX, content }
    },
  }
}
