import { Alert, Anchor, Button, FileButton, Group, Stack, Text, Textarea } from '@mantine/core'
import { IconUpload } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { type DragEvent, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { readMaterialFile } from '#schema/api/ai-questions.ts'
import { ApiError } from '#schema/api/errors.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { call, SHOWN_IN_FORM } from '../../../app/api.ts'
import { FormError } from '../../../ui/FormError.tsx'

/** A file's text goes into the field, where it can be seen and trimmed before anything is paid. */
export function MaterialField({ value, onChange }: { value: string; onChange(text: string): void }) {
  const { t } = useTranslation()
  const reset = useRef<() => void>(null)
  const read = useMutation({
    ...SHOWN_IN_FORM,
    async mutationFn({ file, from }: { file: File; from?: number }) {
      reset.current?.()
      if (file.size > LIMITS.importBytes) throw new ApiError('file_too_large')
      return call(readMaterialFile, { query: { from }, file })
    },
    onSuccess: ({ text }) => onChange(text),
  })
  const { isCut, nextPage } = read.data ?? {}

  function drop(event: DragEvent): void {
    const [file] = event.dataTransfer.files
    if (!file) return
    event.preventDefault()
    event.stopPropagation()
    read.mutate({ file })
  }

  return (
    <Stack gap="xs" onDrop={drop}>
      <Textarea
        label={t('ai.questions.text')}
        description={t('ai.questions.textAbout')}
        rows={4}
        error={value.length > LIMITS.materialLength && t('errors.material_long')}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <Group gap="xs">
        <FileButton
          accept=".pdf,.docx,.odt,.txt,.md"
          resetRef={reset}
          onChange={(file) => file && read.mutate({ file })}
        >
          {(props) => (
            <Button
              {...props}
              variant="default"
              size="xs"
              leftSection={<IconUpload size={16} />}
              loading={read.isPending}
            >
              {t('import.choose')}
            </Button>
          )}
        </FileButton>
        <Text size="xs" c="dimmed">
          {t('ai.questions.fileHint', { size: LIMITS.importBytes / 1024 / 1024 })}
        </Text>
      </Group>
      <FormError error={read.error} />
      {isCut && (
        <Alert color="yellow">
          {nextPage ? t('ai.questions.cutAt', { page: nextPage }) : t('ai.questions.cut')}{' '}
          {nextPage && read.variables && (
            <Anchor
              component="button"
              type="button"
              inherit
              underline="always"
              onClick={() => read.mutate({ file: read.variables.file, from: nextPage })}
            >
              {t('ai.questions.readOn')}
            </Anchor>
          )}
        </Alert>
      )}
    </Stack>
  )
}
