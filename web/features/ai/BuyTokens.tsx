import { Button, Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useBilling } from '../payments/use-billing.ts'

/** They open in a new tab, so that what is typed here stays. `otherwise` is for a server that sells nothing. */
export function BuyTokens({ otherwise }: { otherwise?: ReactNode }) {
  const { t } = useTranslation()
  if (!useBilling().data?.sells) return otherwise
  return (
    <Group gap="xs" mt={4}>
      <Button component="a" href="/payments/tokens" target="_blank" size="xs">
        {t('limits.buyTokens')}
      </Button>
      <Button component="a" href="/payments/plans" target="_blank" size="xs" variant="default">
        {t('limits.improve')}
      </Button>
    </Group>
  )
}
