import { notifications } from '@mantine/notifications'
import i18next from 'i18next'
import { ApiError } from '#schema/api/errors.ts'
import { exceededLimit } from '../app/limit.ts'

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

export function errorText(error: unknown): string {
  const column = exceededLimit(error)
  if (column) return i18next.t(`limits.exceeded.${column}`)
  return i18next.t(`errors.${error instanceof ApiError ? error.code : 'internal'}`)
}

/** A 402 has a dialog of its own. */
export function toastError(error: unknown): void {
  if (!exceededLimit(error)) toast('error', errorText(error))
}
