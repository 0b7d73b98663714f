import { Alert } from '@mantine/core'
import { hasCode } from '#schema/api/errors.ts'
import { errorText, exceededLimit } from './error-text.ts'
import { reveal } from './reveal.ts'

/** `failure` names what could not be done, for an internal error, which names nothing. */
export function FormError({ error, failure }: { error: unknown; failure?: string }) {
  if (!error || exceededLimit(error)) return null
  return (
    <Alert ref={reveal} color="red" title={hasCode(error, 'internal') ? failure : undefined}>
      {errorText(error)}
    </Alert>
  )
}
