import { IconFileSpreadsheet, IconFileTypePdf, IconLock } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import {
  exportGroupReport,
  exportSessionReport,
  FORMAT_NAMES,
  REPORT_FORMATS,
  type ReportFormat,
} from '#schema/api/exports.ts'
import type { Session } from '#schema/api/sessions.ts'
import { REPORT_COLUMNS } from '#schema/plans/tariffs.ts'
import { call } from '../../app/api.ts'
import { useUser } from '../../app/guards.tsx'
import { currentLanguage } from '../../locales/i18n.ts'
import { awaitExport, pendingOf, useExports } from './exports.ts'

export type Reported = { session: Session } | { group: { id: number; name: string } }

const ICONS = { XLSX: IconFileSpreadsheet, PDF: IconFileTypePdf }

/** An action for each format of a report. */
export function useReportExport(of: Reported) {
  const { t } = useTranslation()
  const user = useUser()
  const { limits } = user.tariffDescription
  const [subject, title] =
    'session' in of
      ? [`session ${of.session.id} ${of.session.run}`, of.session.name]
      : [`group ${of.group.id}`, of.group.name]
  const start = useMutation({
    async mutationFn(type: ReportFormat) {
      const body = {
        type,
        language: currentLanguage(),
        time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      }
      const { generationUuid: token } = await ('session' in of
        ? call(exportSessionReport, { body: { ...body, session_id: of.session.id, run: of.session.run } })
        : call(exportGroupReport, { params: { id: of.group.id }, body }))
      awaitExport(user, { token, type, subject, title })
    },
  })
  const pending = pendingOf(useExports(), subject)
  return REPORT_FORMATS.map((type) => {
    const format = FORMAT_NAMES[type]
    const isBusy = pending.some((item) => item.type === type) || (start.isPending && start.variables === type)
    return {
      icon: limits[REPORT_COLUMNS[type]] === 0 ? IconLock : ICONS[type],
      format,
      label: t('export.download', { format }),
      isBusy,
      run: () => isBusy || start.mutate(type),
    }
  })
}
