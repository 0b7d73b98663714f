import { Alert } from '@mantine/core'
import { errorText, exceededLimit } from './error-text.ts'

export function FormError({ error }: { error: unknown }) {
  return error && !exceededLimit(error) ? <Alert color="red">{errorText(error)}</Alert> : null
}
