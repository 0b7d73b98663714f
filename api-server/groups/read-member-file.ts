import { ApiError } from '#schema/api/errors.ts'
import { runWorker } from '../platform/worker.ts'
import type { Services } from '../services.ts'
import type { MemberRow, readMembers } from './member-sheet/read-members.ts'

const MAX_WAITING = 20

/** Files are read one at a time, since each takes a thread and its memory. */
export function createMemberFileReader({ log }: Services) {
  const waiting = new Set<number>()
  let last: Promise<unknown> = Promise.resolve()

  return async (userId: number, file: Uint8Array): Promise<MemberRow[]> => {
    if (waiting.has(userId)) throw new ApiError('too_many_imports')
    if (waiting.size >= MAX_WAITING) throw new ApiError('unavailable')
    waiting.add(userId)
    const reading = last
      .then(() => runWorker<ReturnType<typeof readMembers>>('members-worker', file))
      .catch((err: unknown) => {
        log.error({ err }, 'A list of members could not be parsed')
        return { fault: 'import_failed' } as const
      })
    last = reading
    const read = await reading.finally(() => waiting.delete(userId))
    if ('fault' in read) throw new ApiError(read.fault)
    return read.rows
  }
}
