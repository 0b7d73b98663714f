import { Alert, Button, Text } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { FREE_TARIFF, type Period, SOLD_TARIFFS, type SoldTariffId } from '#schema/plans/tariffs.ts'
import { CheckoutDialog } from './CheckoutDialog.tsx'
import { PeriodChoice } from './PeriodChoice.tsx'
import { PlanCard, PlanCards } from './PlanCard.tsx'
import { useShownBilling } from './use-billing.ts'

export function PlansTab() {
  const { t } = useTranslation()
  const billing = useShownBilling()
  const [months, setMonths] = useState<Period>(1)
  const [chosen, choose] = useState<SoldTariffId>()
  const actionOf = (tariffId: SoldTariffId) =>
    !billing.paid ? 'get' : billing.paid.id_tariff === tariffId ? 'extend' : 'switch'
  return (
    <>
      {!billing.sells && <Alert role="note">{t('errors.payments_off')}</Alert>}
      <PeriodChoice value={months} onChange={setMonths} />
      <PlanCards>
        <PlanCard {...{ billing, months }} tariffId={FREE_TARIFF}>
          <Text size="sm" c="dimmed">
            {t('payments.freeAbout')}
          </Text>
        </PlanCard>
        {SOLD_TARIFFS.map((tariffId) => (
          <PlanCard key={tariffId} {...{ billing, months, tariffId }}>
            <Button fullWidth size="md" disabled={!billing.sells} onClick={() => choose(tariffId)}>
              {t(`payments.actions.${actionOf(tariffId)}`)}
            </Button>
          </PlanCard>
        ))}
      </PlanCards>
      <Text size="sm" c="dimmed">
        {t('payments.plansAbout')}
      </Text>
      {chosen && (
        <CheckoutDialog
          billing={billing}
          goods={{ kind: 'plan', tariffId: chosen, months }}
          onClose={() => choose(undefined)}
        />
      )}
    </>
  )
}
