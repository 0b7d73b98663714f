import { Group, Paper, Stack, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import type { quoteOrder } from '#schema/api/billing.ts'
import type { Reply } from '#schema/api/contract.ts'
import { KOPECKS_PER_BONUS } from '#schema/plans/price-list.ts'
import { longDate, money } from './wording.ts'

function Line({ name, sum, fw }: { name: string; sum: string; fw?: number }) {
  return (
    <Group justify="space-between" wrap="nowrap" fw={fw} fz={fw ? 'lg' : 'sm'}>
      <span>{name}</span>
      <span style={{ whiteSpace: 'nowrap' }}>{sum}</span>
    </Group>
  )
}

export function Bill({
  price,
  discount,
  bonuses,
  amount,
  validUntil,
  carriedDays,
}: Reply<typeof quoteOrder>) {
  const { t } = useTranslation()
  return (
    <Paper bg="var(--page)" p="md" aria-live="polite">
      <Stack gap={4}>
        {amount < price && <Line name={t('payments.checkout.price')} sum={money(price)} />}
        {discount > 0 && <Line name={t('payments.checkout.promo')} sum={`−${money(discount)}`} />}
        {bonuses > 0 && (
          <Line name={t('payments.checkout.bonuses')} sum={`−${money(bonuses * KOPECKS_PER_BONUS)}`} />
        )}
        <Line name={t('payments.checkout.total')} sum={money(amount)} fw={700} />
        <Text size="sm" c="dimmed">
          {carriedDays > 0 && `${t('payments.checkout.carried', { count: carriedDays })} `}
          {validUntil
            ? t('payments.checkout.until', { date: longDate(validUntil) })
            : t('payments.tokens.never')}
        </Text>
      </Stack>
    </Paper>
  )
}
