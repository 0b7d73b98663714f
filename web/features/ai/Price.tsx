import { Alert, Group, Text } from '@mantine/core'
import { IconCoins } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { BuyTokens } from './BuyTokens.tsx'
import { useAiSettings } from './use-ai-settings.ts'

/** While the balance is unknown, the server decides. */
export const useCanAfford = (cost: number): boolean => (useAiSettings().data?.aiTokens ?? cost) >= cost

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
          <BuyTokens
            otherwise={t(settings.monthlyTokens > 0 ? 'ai.allowance' : 'ai.askOperator', {
              count: settings.monthlyTokens,
            })}
          />
        </Alert>
      )}
    </div>
  )
}
