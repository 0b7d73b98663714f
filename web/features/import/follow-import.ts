// Uploads a file, and follows its job to the end.

import { nanoid } from 'nanoid'
import { ApiError, hasCode, isErrorCode } from '#schema/api/errors.ts'
import { getImport, startImport } from '#schema/api/imports.ts'
import { HEAD_BYTES, importLimitOf } from '#schema/import/file-head.ts'
import { call, refetchAll } from '../../app/api.ts'
import { newDecksArePublic } from '../plans/use-limits.ts'
import { changeRun, findRun, type Job, type Run, showRun, type Target, useImports } from './runs.ts'
import { totalOf } from './total.ts'

const POLL_MS = 500
const RETRY_MS = 2000
/** Enough to outlast a restart of the server. */
const RETRIES = 20

/** Nothing, if the run was dropped meanwhile. */
async function endOf(key: string, jobId: string): Promise<Job | undefined> {
  for (let failures = 0; findRun(key); ) {
    const job = await call(getImport, { query: { generation_uuid: jobId } }).catch((error: unknown) => {
      if (!hasCode(error, 'unavailable') || ++failures > RETRIES) throw error
    })
    if (job && job.status !== 'pending') return job
    if (job) {
      failures = 0
      changeRun(key, { step: { is: 'working', jobId, job } })
    }
    await new Promise((resolve) => setTimeout(resolve, job ? POLL_MS : RETRY_MS))
  }
}

function endBatch(run: Run, id: string, job: Job): void {
  const { key, batches, file, isPasted } = run
  // Of a summary that a notification has led to, the job tells the rest.
  const isAppended = job.firstSlideId !== null || job.status === 'error'
  if (!file)
    changeRun(key, {
      name: job.fileName,
      target: { presentationId: (isAppended && job.presentationId) || undefined },
    })
  // Slides that are all damaged do not bar the way to the next ones.
  if (job.error && !job.nextFrom) {
    const error = new ApiError(isErrorCode(job.error.code) ? job.error.code : 'import_failed')
    changeRun(key, { step: { is: 'failed', error, job } })
  } else {
    changeRun(key, { batches: [...batches, { ...job, id }], step: { is: 'ended' } })
    // What was skipped may need mending, and the text is its only copy.
    if (isPasted && job.skipped.length === 0) useImports.setState({ text: '' })
  }
  void refetchAll()
}

export async function followJob(key: string, jobId: string): Promise<void> {
  changeRun(key, { step: { is: 'working', jobId } })
  try {
    const job = await endOf(key, jobId)
    const run = findRun(key)
    if (job && run) endBatch(run, jobId, job)
  } catch (error) {
    changeRun(key, { step: { is: 'failed', error, jobId } })
  }
}

async function checkSize(file: File): Promise<void> {
  // A folder cannot be read, nor can a file that has changed since it was chosen.
  const head = await file
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => Promise.reject(new ApiError('file_required')))
  const limit = importLimitOf(new Uint8Array(head))
  if (file.size > limit.bytes) throw new ApiError(limit.error)
}

/** Imports the run's next slides, into the presentation that its earlier ones went to. */
export async function importBatch(run: Run, file: File): Promise<void> {
  const { key, target } = run
  const { presentationId = target.presentationId, nextFrom } = totalOf(run.batches)
  const query = {
    presentation_id: presentationId,
    folder_id: presentationId ? undefined : target.folderId,
    visible: presentationId ? undefined : String(newDecksArePublic()),
    from: nextFrom ?? run.from,
  }
  const onProgress = (share: number) => changeRun(key, { step: { is: 'uploading', share } })
  changeRun(key, { file, step: { is: 'uploading', share: 0 } })
  const dropped = new AbortController()
  const unsubscribe = useImports.subscribe(() => findRun(key) ?? dropped.abort())
  try {
    await checkSize(file)
    const { generationUuid } = await call(
      startImport,
      { file, query },
      { onProgress, signal: dropped.signal },
    )
    await followJob(key, generationUuid)
  } catch (error) {
    changeRun(key, { step: { is: 'failed', error } })
  } finally {
    unsubscribe()
  }
}

export function importFile(file: File, target: Target, { from = 1, isPasted = false } = {}): void {
  const run: Run = {
    key: nanoid(),
    name: file.name,
    file,
    isPasted,
    target,
    from,
    batches: [],
    step: { is: 'uploading', share: 0 },
  }
  showRun(run)
  void importBatch(run, file)
}

/** Shows how a job went, with its file's other batches if this page still knows them. */
export function showJob(jobId: string): void {
  const known = useImports
    .getState()
    .runs.find(
      ({ batches, step }) =>
        batches.some(({ id }) => id === jobId) || ('jobId' in step && step.jobId === jobId),
    )
  showRun(known ?? { key: jobId, name: '', target: {}, from: 1, batches: [], step: { is: 'working', jobId } })
  if (!known) void followJob(jobId, jobId)
}
