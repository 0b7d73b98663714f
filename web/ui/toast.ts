import { notifications } from '@mantine/notifications'
import i18next from 'i18next'
import { errorText, exceededLimit } from './error-text.ts'

const COLORS = { success: 'teal', warning: 'yellow', error: 'red' }

/** A message that is on screen already is not shown twice. */
export function toast(kind: keyof typeof COLORS, message: string): void {
  notifications.show({
    id: message,
    message,
    color: COLORS[kind],
    withBorder: true,
    closeButtonProps: { 'aria-label': i18next.t('close') },
  })
}

/** A 402 has a dialog of its own. */
export function toastError(error: unknown): void {
  if (!exceededLimit(error)) toast('error', errorText(error))
}
