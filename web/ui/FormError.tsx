import { Alert } from '@mantine/core'
import { errorText } from './toast.ts'

export function FormError({ error }: { error: unknown }) {
  return error ? <Alert color="red">{errorText(error)}</Alert> : null
}
