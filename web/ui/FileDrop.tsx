import { Button, Stack, Text } from '@mantine/core'
import { IconUpload } from '@tabler/icons-react'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import classes from './FileDrop.module.css'

interface FileDropProps {
  accept: string
  hint: string
  busy: boolean
  onFile(file: File): void
}

/** Takes one file, chosen or dropped. */
export function FileDrop({ accept, hint, busy, onFile }: FileDropProps) {
  const { t } = useTranslation()
  const input = useRef<HTMLInputElement>(null)
  const [dragging, setDragging] = useState(false)
  const take = (file: File | undefined) => file && !busy && onFile(file)
  return (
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
        loading={busy}
        onClick={() => input.current?.click()}
        data-autofocus
      >
        {t('import.choose')}
      </Button>
      <Text size="sm" c="dimmed">
        {hint}
      </Text>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget }) => {
          take(currentTarget.files?.[0])
          currentTarget.value = ''
        }}
      />
    </Stack>
  )
}
