import { Stack } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { ApiError } from '#schema/api/errors.ts'
import { startImport } from '#schema/api/imports.ts'
import { HEAD_BYTES, importLimitOf } from '#schema/archive.ts'
import { call, SHOWN_IN_FORM } from '../../app/api.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { FileDrop } from '../../ui/FileDrop.tsx'
import { FormError } from '../../ui/FormError.tsx'
import { ImportFormats } from './ImportFormats.tsx'
import { ImportSummary } from './ImportSummary.tsx'

interface Upload {
  file: File
  presentation_id?: number
  from?: number
}

/** Imports into a new presentation, or into the one given. */
export function ImportDialog({ presentationId, onClose }: { presentationId?: number; onClose(): void }) {
  const { t } = useTranslation()
  const upload = useMutation({
    ...SHOWN_IN_FORM,
    async mutationFn({ file, ...query }: Upload) {
      const limit = importLimitOf(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()))
      if (file.size > limit.bytes) throw new ApiError(limit.error)
      return call(startImport, { file, query })
    },
  })

  return (
    <Dialog onClose={onClose} title={t('import.title')} size="lg">
      {upload.isSuccess ? (
        <ImportSummary
          id={upload.data.generationUuid}
          appended={upload.variables.presentation_id !== undefined}
          onRest={(from) => upload.mutate({ file: upload.variables.file, from })}
          onAnother={upload.reset}
          onClose={onClose}
        />
      ) : (
        <Stack>
          <FileDrop
            accept=".rostra,.zip,.gift,.txt,text/plain"
            hint={t('import.hint')}
            busy={upload.isPending}
            onFile={(file) => upload.mutate({ file, presentation_id: presentationId })}
          />
          <FormError error={upload.error} />
          <ImportFormats appended={presentationId !== undefined} />
        </Stack>
      )}
    </Dialog>
  )
}
