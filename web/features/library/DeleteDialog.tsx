import { Alert, Radio, Stack, Text } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import {
  deletePresentations,
  type Folder,
  leavePresentations,
  removeFolder,
  removeFolderWithPresentations,
} from '#schema/api/library.ts'
import type { Presentation } from '#schema/api/presentations.ts'
import { listSessions } from '#schema/api/sessions.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { call, useCall, useChange } from '../../app/api.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { spacedCode } from '../../ui/stage/code.ts'

const FATES = ['keep', 'bin'] as const

/** A folder's own page knows no more of it than this. */
export type Target = Presentation | Pick<Folder, 'type' | 'id' | 'name' | 'presentationCount'>

interface DeleteDialogProps {
  entries: Target[]
  onDeleted?(): void
  onClose(): void
}

/** My decks go in the bin, others' leave my library, and a folder goes with or without what is in it. */
export function DeleteDialog({ entries, onDeleted, onClose }: DeleteDialogProps) {
  const { t } = useTranslation()
  const [fate, setFate] = useState<(typeof FATES)[number]>('keep')
  const folders = entries.filter((entry) => entry.type === 'folder')
  const decks = entries.filter((entry) => entry.type === 'presentation')
  const idsOf = (own: boolean) => decks.flatMap(({ id, role }) => ((role === 'owner') === own ? id : []))
  const [own, shared] = [idsOf(true), idsOf(false)]
  const isFilled = folders.some(({ presentationCount }) => presentationCount > 0)
  const running = useCall(listSessions, { query: { state: 'running', limit: 100 } }).data?.sessions ?? []
  const stopped = running.filter(({ id_presentation }) => own.includes(id_presentation))
  const submit = useChange(
    async () => {
      if (own.length > 0) await call(deletePresentations, { body: { id: own } })
      if (shared.length > 0) await call(leavePresentations, { body: { id: shared } })
      for (const { id } of folders)
        await (fate === 'bin'
          ? call(removeFolderWithPresentations, { params: { id } })
          : call(removeFolder, { query: { folder_id: id } }))
      onDeleted?.()
    },
    { onSettled: onClose },
  )
  const days = LIMITS.binDays
  const isLeaving = shared.length === entries.length
  const title =
    entries.length > 1
      ? t('library.deleteMany', { total: entries.length })
      : t(isLeaving ? 'library.leaveOne' : 'lists.deleteOne', { name: entries[0]?.name ?? '' })
  return (
    <FormDialog
      {...{ title, onClose }}
      danger
      action={t(isLeaving ? 'library.leave' : 'delete')}
      state={{ isPending: submit.isPending, error: null }}
      onSubmit={() => submit.mutate()}
    >
      {own.length > 0 && <Text>{t(own.length > 1 ? 'library.binMany' : 'library.binOne', { days })}</Text>}
      {stopped.length > 0 && (
        <Alert color="yellow">
          {t('library.stopsSessions', {
            codes: stopped.map(({ code }) => spacedCode(code)).join(', '),
            total: stopped.reduce((sum, { joined }) => sum + joined, 0),
          })}
        </Alert>
      )}
      {shared.length > 0 && <Text>{t('library.leaveText')}</Text>}
      {folders.length > 0 && !isFilled && (
        <Text>{t(folders.length > 1 ? 'folders.areEmpty' : 'folders.isEmpty')}</Text>
      )}
      {isFilled && (
        <Radio.Group label={t('folders.fate')} value={fate}>
          <Stack gap="xs" mt="xs">
            {FATES.map((each) => (
              <Radio
                key={each}
                value={each}
                label={t(`folders.fates.${each}`)}
                description={t(`folders.fates.${each}About`, { days })}
                onChange={() => setFate(each)}
              />
            ))}
          </Stack>
        </Radio.Group>
      )}
    </FormDialog>
  )
}
