import { type ReactNode, useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { useMatch } from 'react-router-dom'
import type { User } from '#schema/api/auth.ts'
import { hasCode } from '#schema/api/errors.ts'
import { FORMAT_NAMES } from '#schema/api/exports.ts'
import { useDownload } from '../../app/api.ts'
import { errorText } from '../../ui/error-text.ts'
import { JobCard } from '../../ui/JobCard.tsx'
import classes from './ExportTray.module.css'
import { dismissExport, type ExportItem, resumeExports, useExports } from './exports.ts'
import { fileCallOf, followExport } from './follow-export.ts'

/** A browser may refuse a download that no click began, so the link to it stays for a while. */
const READY_MS = 30_000

function ExportCard({
  item: { token, type, title, status, error },
  storageKey,
}: {
  item: ExportItem
  storageKey: string
}) {
  const { t } = useTranslation()
  const download = useDownload(fileCallOf(type), { query: { generation_uuid: token } })
  useEffect(() => {
    if (status === 'pending') return followExport({ storageKey }, token, type)
    const timer = status === 'ok' ? setTimeout(dismissExport, READY_MS, token) : undefined
    return () => clearTimeout(timer)
  }, [status, storageKey, token, type])
  return (
    <JobCard
      status={status}
      title={t(`export.status.${status}`, { format: FORMAT_NAMES[type] })}
      subject={title}
      action={status === 'ok' ? { label: t('export.again'), run: () => download.mutate() } : undefined}
      onClose={() => dismissExport(token)}
    >
      {status === 'error' && (hasCode(error, 'export_failed') ? t('export.tryAgain') : errorText(error))}
    </JobCard>
  )
}

/** Follows every export to its end. On a presenter's screens it does so unseen. `children` are other jobs' cards. */
export function ExportTray({ user: { storageKey }, children }: { user: User; children: ReactNode }) {
  const isPresenting = useMatch('/room/:code/*') !== null
  useEffect(() => resumeExports({ storageKey }), [storageKey])
  return (
    <div className={classes.tray} hidden={isPresenting}>
      {useExports().map((item) => (
        <ExportCard key={item.token} item={item} storageKey={storageKey} />
      ))}
      {children}
    </div>
  )
}
