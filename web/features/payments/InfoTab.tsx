import { Button, Group, Progress, SimpleGrid, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { FREE_TARIFF } from '#schema/plans/tariffs.ts'
import { Section } from '../../ui/Section.tsx'
import { PaymentHistory } from './PaymentHistory.tsx'
import { RenewalSection } from './RenewalSection.tsx'
import { type Billing, useShownBilling } from './use-billing.ts'
import { longDate, number, planName } from './wording.ts'

const COUNTED = ['count_presentations', 'count_groups', 'count_excel_report', 'count_pdf_report'] as const

function Usage({ usage, user }: Billing) {
  const { t } = useTranslation()
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xl" verticalSpacing="md">
      {COUNTED.map((column) => {
        const [used, limit, name] = [
          usage[column],
          user.tariffDescription.limits[column],
          t(`payments.features.${column}`),
        ]
        const share = limit ? Math.min(1, used / limit) : 0
        const words = { used: number(used), limit: number(limit ?? 0) }
        return (
          <div key={column}>
            <Group justify="space-between" gap="xs" mb={6} wrap="nowrap" align="flex-start">
              <Text size="sm">{name}</Text>
              <Text size="sm" c="dimmed" flex="none">
                {t(
                  `payments.usage.${limit === null ? 'unlimited' : limit === 0 ? 'none' : 'counted'}`,
                  words,
                )}
              </Text>
            </Group>
            <Progress value={100 * share} color={share === 1 ? 'orange' : undefined} size="sm" aria-hidden />
          </div>
        )
      })}
    </SimpleGrid>
  )
}

export function InfoTab() {
  const { t } = useTranslation()
  const billing = useShownBilling()
  const { user, paid, expired, granted } = billing
  const validity = user.validUntil
    ? t(granted ? 'payments.info.grantedUntil' : 'payments.info.until', { date: longDate(user.validUntil) })
    : expired
      ? t('payments.info.expired', { name: planName(expired.id_tariff), date: longDate(expired.until) })
      : t('payments.info.free')
  return (
    <>
      <Section title={t('payments.plan', { name: planName(user.idTariffDescription) })} text={validity}>
        {granted && paid && (
          <Text size="sm">
            {t('payments.info.paused', { name: planName(paid.id_tariff), date: longDate(paid.until) })}
          </Text>
        )}
        <Usage {...billing} />
        <Group>
          <Button component={Link} to="/payments/plans">
            {t(
              user.idTariffDescription === FREE_TARIFF || granted ? 'limits.choose' : 'payments.info.change',
            )}
          </Button>
        </Group>
      </Section>
      <RenewalSection {...billing} />
      <PaymentHistory />
    </>
  )
}
