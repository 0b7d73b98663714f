import { Alert } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { ApiError } from '#schema/api/errors.ts'
import { errorText } from '../../ui/toast.ts'

/** Why a generation failed. With a network failure, it is not known whether it did. */
export function AiFailure({ what, error }: { what: 'deck' | 'slide' | 'text' | 'picture'; error: unknown }) {
  const { t } = useTranslation()
  if (!error) return null
  const isFree =
    error instanceof ApiError && error.code !== 'unavailable' && error.code !== 'generation_not_found'
  return (
    <Alert color="red" title={t(`ai.failed.${what}`)}>
      {errorText(error)}. {isFree && t('ai.notCharged')}
    </Alert>
  )
}
