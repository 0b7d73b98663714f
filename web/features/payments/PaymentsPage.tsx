import { Alert, Box, Stack } from '@mantine/core'
import { IconGift } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Outlet } from 'react-router-dom'
import { Loaded } from '../../ui/Loaded.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { PageTabs } from '../../ui/PageTabs.tsx'
import { PaymentHistory } from './PaymentHistory.tsx'
import { PaymentOutcome } from './PaymentOutcome.tsx'
import { RenewalSection } from './RenewalSection.tsx'
import { TokenBalance } from './TokenBalance.tsx'
import { useBilling } from './use-billing.ts'

const TABS = ['info', 'plans', 'tokens', 'referral'] as const

export function PaymentsPage() {
  const { t } = useTranslation()
  return (
    <Box maw="62rem">
      <PageHead title={t('menu.payments')} />
      <Loaded query={useBilling()}>
        {(billing) =>
          billing.on ? (
            <>
              <PageTabs
                label={t('menu.payments')}
                tabs={TABS.map((tab) => ({ to: `/payments/${tab}`, name: t(`payments.tabs.${tab}`) }))}
              />
              <Stack>
                <PaymentOutcome unfinished={billing.unfinished} />
                <Outlet context={billing} />
              </Stack>
            </>
          ) : (
            <Stack>
              <Alert role="note" icon={<IconGift />} title={t('payments.off.title')}>
                {t('payments.off.text')}
              </Alert>
              <TokenBalance billing={billing} />
              {billing.renewal && <RenewalSection {...billing} />}
              <PaymentHistory unlessEmpty />
            </Stack>
          )
        }
      </Loaded>
    </Box>
  )
}
