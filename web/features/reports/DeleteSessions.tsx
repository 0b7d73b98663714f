import { Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { deleteSessions } from '#schema/api/reports.ts'
import type { Session } from '#schema/api/sessions.ts'
import { call, SHOWN_IN_FORM, useChange } from '../../app/api.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'

interface DeleteSessionsProps {
  sessions: readonly Session[]
  onDeleted?(): unknown
  onClose(): void
}

export function DeleteSessions({ sessions, onDeleted, onClose }: DeleteSessionsProps) {
  const { t } = useTranslation()
  const id = [...new Set(sessions.map((session) => session.id))]
  // The page is left before anything is read again, or it would flash as missing.
  const remove = useChange(() => call(deleteSessions, { body: { id } }).then(onDeleted), {
    ...SHOWN_IN_FORM,
    onSuccess: onClose,
  })
  return (
    <FormDialog
      title={
        id.length > 1
          ? t('groups.eraseSessions', { total: id.length })
          : t('reports.deleteSessionAsk', { name: sessions[0]?.name ?? '' })
      }
      action={t('bin.erase')}
      danger
      state={remove}
      onSubmit={() => remove.mutate()}
      onClose={onClose}
    >
      <Text>{t('reports.deleteSessionText')}</Text>
    </FormDialog>
  )
}
