import i18next from 'i18next'
import { getAiReport, getAiReportFile } from '#schema/api/ai-report.ts'
import type { User } from '#schema/api/auth.ts'
import { ApiError, hasCode, isErrorCode } from '#schema/api/errors.ts'
import { getExport, getExportFile } from '#schema/api/exports.ts'
import { call, download } from '../../app/api.ts'
import { saveFile } from '../../ui/save-file.ts'
import { toast } from '../../ui/toast.ts'
import { noteBalance } from '../ai/use-ai-settings.ts'
import { type ExportItem, endExport } from './exports.ts'

const POLL_MS = 3000

/** A DOCX report is written by AI, and has calls of its own. */
export const fileCallOf = (type: ExportItem['type']) => (type === 'DOCX' ? getAiReportFile : getExportFile)

/** Nothing while it is pending. */
async function fileOf(type: ExportItem['type'], generation_uuid: string): Promise<File | undefined> {
  const query = { generation_uuid }
  const reply = await (type === 'DOCX' ? call(getAiReport, { query }) : call(getExport, { query }))
  const { status, error } = reply
  if ('aiTokens' in reply) noteBalance(reply.aiTokens)
  if (status === 'error') throw new ApiError(isErrorCode(error?.code) ? error.code : 'export_failed')
  return status === 'ok' ? download(fileCallOf(type), { query }) : undefined
}

/** Asks about an export until it ends or the result is called. A server that is out of reach ends nothing. */
export function followExport(
  user: Pick<User, 'storageKey'>,
  token: string,
  type: ExportItem['type'],
): () => void {
  let isStopped = false
  let timer = setTimeout(check, POLL_MS)

  async function check(): Promise<void> {
    try {
      const file = await fileOf(type, token)
      if (isStopped) return
      if (!file) timer = setTimeout(check, POLL_MS)
      else if (endExport(user, token, { status: 'ok' })) saveFile(file)
    } catch (error) {
      if (isStopped) return
      if (hasCode(error, 'unavailable')) timer = setTimeout(check, POLL_MS)
      else if (endExport(user, token, { status: 'error', error }))
        toast('error', i18next.t('errors.export_failed'))
    }
  }

  return () => {
    isStopped = true
    clearTimeout(timer)
  }
}
