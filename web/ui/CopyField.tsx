import { Group, Textarea, TextInput } from '@mantine/core'
import { IconCopy } from '@tabler/icons-react'
import type { FocusEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { writeClipboard } from './clipboard.ts'
import { IconButton } from './IconButton.tsx'
import { toast } from './toast.ts'

interface CopyFieldProps {
  value: string
  label: string
  description?: string
  /** The label is for screen readers only. */
  bare?: boolean
  /** It holds code, and no link. */
  multiline?: boolean
}

/** A link or a snippet to take away. */
export function CopyField({ value, label, description, bare, multiline }: CopyFieldProps) {
  const { t } = useTranslation()
  const copy = () =>
    writeClipboard({ 'text/plain': value })
      ? toast('success', t(multiline ? 'share.codeCopied' : 'share.copied'))
      : toast('warning', t('noClipboard'))
  const field = {
    value,
    description,
    flex: 1,
    readOnly: true,
    ...(bare ? { 'aria-label': label, size: 'xs' } : { label }),
    onFocus: ({ currentTarget }: FocusEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      currentTarget.select(),
  }
  return (
    <Group gap="sm" wrap="nowrap" align="flex-end">
      {multiline ? <Textarea {...field} rows={3} /> : <TextInput {...field} />}
      <IconButton icon={IconCopy} label={t(multiline ? 'share.copyCode' : 'share.copy')} onClick={copy} />
    </Group>
  )
}
