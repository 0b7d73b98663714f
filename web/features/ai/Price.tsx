import { Alert, Button, Group, Text } from '@mantine/core'
import { IconCoins } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { useBilling } from '../payments/use-billing.ts'
import { useAiSettings } from './use-ai-settings.ts'

/** While the balance is unknown, the server decides. */
export const useCanAfford = (cost: number): boolean => (useAiSettings().data?.aiTokens ?? cost) >= cost

/** They open in a new tab, so that what is typed here stays. */
function WaysToTokens({ monthlyTokens: count }: { monthlyTokens: number }) {
  const { t } = useTranslation()
  if (!useBilling().data?.sells) return t(count > 0 ? 'ai.allowance' : 'ai.askOperator', { count })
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

/** What a generation will cost, beside what the user has. */
export function Price({ cost, isMost }: { cost: number; isMost?: boolean }) {
  const { t } = useTranslation()
  const settings = useAiSettings().data
  return (
    <div aria-live="polite">
      <Group gap="xs" wrap="nowrap" align="flex-start">
        <IconCoins size={20} style={{ flex: 'none' }} aria-hidden />
        <Text size="sm">
          <Text span inherit fw={600}>
            {t(isMost ? 'ai.costsAtMost' : 'ai.costs', { count: cost })}
          </Text>{' '}
          <Text span inherit c="dimmed" display="inline-block">
            {settings && t('ai.balance', { count: settings.aiTokens })}
          </Text>
        </Text>
      </Group>
      {settings && settings.aiTokens < cost && (
        <Alert color="yellow" mt="xs" role="note" title={t('errors.not_enough_tokens')}>
          <WaysToTokens monthlyTokens={settings.monthlyTokens} />
        </Alert>
      )}
    </div>
  )
}
