import { Alert } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { ApiError, type ErrorCode, hasCode } from '#schema/api/errors.ts'
import { errorText } from '../../ui/error-text.ts'
import { reveal } from '../../ui/reveal.ts'
import { BuyTokens } from './BuyTokens.tsx'

/** These may be the failure of a check, while the generation goes on and is charged for. */
const UNCERTAIN: ErrorCode[] = ['unavailable', 'internal', 'token_expired', 'generation_not_found']

export function AiFailure({ what, error }: { what: 'deck' | 'slide' | 'text' | 'picture'; error: unknown }) {
  const { t } = useTranslation()
  if (!error) return null
  const isFree = error instanceof ApiError && !UNCERTAIN.includes(error.code)
  return (
    <Alert ref={reveal} color="red" title={t(`ai.failed.${what}`)}>
      {errorText(error)}. {isFree && t('ai.notCharged')}
      {hasCode(error, 'ai_free_cap') && <BuyTokens />}
    </Alert>
  )
}
