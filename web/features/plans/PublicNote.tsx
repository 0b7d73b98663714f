import { Alert, type AlertProps, Anchor } from '@mantine/core'
import { IconWorld } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link, useMatch } from 'react-router-dom'
import { useLimits } from './use-limits.ts'

/** Wherever a deck is about to be made on a plan that has no private ones. */
export function PublicNote({ of = 'deck', ...props }: AlertProps & { of?: 'deck' | 'copy' }) {
  const { t } = useTranslation()
  const isOverPlans = useMatch('/payments/plans') !== null
  if (useLimits().private) return null
  return (
    <Alert role="note" icon={<IconWorld size={20} />} p="sm" ta="left" {...props}>
      {t(`limits.willBePublic.${of}`)}{' '}
      {!isOverPlans && (
        <Anchor component={Link} to="/payments/plans" inherit underline="always">
          {t('limits.getPrivate')}
        </Anchor>
      )}
    </Alert>
  )
}
