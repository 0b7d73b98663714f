import { Alert } from '@mantine/core'
import { exceededLimit } from '../app/limit.ts'
import { errorText } from './toast.ts'

export function FormError({ error }: { error: unknown }) {
  return error && !exceededLimit(error) ? <Alert color="red">{errorText(error)}</Alert> : null
}
