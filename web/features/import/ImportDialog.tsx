import { Button, Stack, Text } from '@mantine/core'
import { IconUpload } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { ApiError } from '#schema/api/errors.ts'
import { startImport } from '#schema/api/imports.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { call, SHOWN_IN_FORM } from '../../app/api.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { FormError } from '../../ui/FormError.tsx'
import { GiftSample } from './GiftSample.tsx'
import classes from './ImportDialog.module.css'
import { ImportSummary } from './ImportSummary.tsx'

interface Upload {
  file: File
  presentation_id?: number
  from?: number
}

/** Imports into a new presentation, or into the one given. */
export function ImportDialog({ presentationId, onClose }: { presentationId?: number; onClose(): void }) {
  const { t } = useTranslation()
  const input = useRef<HTMLInputElement>(null)
  const [dragging, setDragging] = useState(false)
  const upload = useMutation({
    ...SHOWN_IN_FORM,
    async mutationFn({ file, ...query }: Upload) {
      if (file.size > LIMITS.importBytes) throw new ApiError('file_too_large')
      return call(startImport, { file, query })
    },
  })
  const take = (file: File | undefined) => file && upload.mutate({ file, presentation_id: presentationId })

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
          <Stack
            className={classes.drop}
            data-dragging={dragging || undefined}
            onDragOver={(event) => {
              event.preventDefault()
              setDragging(true)
            }}
            onDragLeave={() => setDragging(false)}
            onDrop={(event) => {
              event.preventDefault()
              setDragging(false)
              take(event.dataTransfer.files[0])
            }}
          >
            <Button
              leftSection={<IconUpload size={18} />}
              loading={upload.isPending}
              onClick={() => input.current?.click()}
              data-autofocus
            >
              {t('import.choose')}
            </Button>
            <Text size="sm" c="dimmed">
              {t('import.hint', { megabytes: LIMITS.importBytes / 1024 / 1024 })}
            </Text>
            <input
              ref={input}
              type="file"
              accept=".gift,.txt,text/plain"
              hidden
              onChange={({ currentTarget }) => {
                take(currentTarget.files?.[0])
                currentTarget.value = ''
              }}
            />
          </Stack>
          <FormError error={upload.error} />
          <GiftSample />
        </Stack>
      )}
    </Dialog>
  )
}
