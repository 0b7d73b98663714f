import { Button, Checkbox, Group, Stack, Text } from '@mantine/core'
import { type ReactNode, useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { User } from '#schema/api/auth.ts'
import { FREE_TARIFF, type Period, SOLD_TARIFFS, type SoldTariffId } from '#schema/plans/tariffs.ts'
import { showLimit, useShownLimit } from '../../app/limit.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { toast } from '../../ui/toast.ts'
import { CheckoutDialog } from '../payments/CheckoutDialog.tsx'
import { PlanFeatures, PlanPrice } from '../payments/PlanCard.tsx'
import { type Billing, useBilling } from '../payments/use-billing.ts'
import { planName } from '../payments/wording.ts'
import { LimitDialog } from './LimitDialog.tsx'
import { markOfferSeen, setOffer, useOffer } from './offer.ts'
import { setReminding, useReminder } from './use-reminder.ts'

interface ProposalProps {
  billing: Billing
  title: string
  tariffId: SoldTariffId
  months: Period
  onClose(): void
  children?: ReactNode
}

function Proposal({ billing, title, tariffId, months, onClose, children }: ProposalProps) {
  const { t } = useTranslation()
  const [isPaying, setPaying] = useState(false)
  if (isPaying)
    return <CheckoutDialog billing={billing} goods={{ kind: 'plan', tariffId, months }} onClose={onClose} />
  return (
    <Dialog title={title} onClose={onClose}>
      <Stack>
        <PlanPrice {...{ billing, tariffId, months }} />
        <PlanFeatures {...{ billing, tariffId }} brief />
        {!billing.sells && <Text size="sm">{t('errors.payments_off')}</Text>}
        {children}
        <Group grow preventGrowOverflow={false} gap="sm">
          <Button variant="default" component={Link} to="/payments/plans" onClick={onClose}>
            {t('payments.compare')}
          </Button>
          {billing.sells && <Button onClick={() => setPaying(true)}>{t('payments.toPayment')}</Button>}
        </Group>
      </Stack>
    </Dialog>
  )
}

function Offer({ tariffId }: { tariffId: SoldTariffId }) {
  const { t } = useTranslation()
  const billing = useBilling().data
  useEffect(() => {
    if (billing) markOfferSeen()
    if (billing?.on !== false) return
    toast('success', t('errors.billing_off'))
    setOffer(undefined)
  }, [billing, t])
  const title = t('payments.plan', { name: planName(tariffId) })
  return (
    billing?.on && (
      <Proposal {...{ billing, title, tariffId }} months={1} onClose={() => setOffer(undefined)} />
    )
  )
}

/** Proposes the next plan up, and to those on the best one a year of it. */
function Reminder({ user, onClose }: { user: User; onClose(): void }) {
  const { t } = useTranslation()
  const billing = useBilling().data
  const [basic, premium] = SOLD_TARIFFS
  const tariffId = user.idTariffDescription === FREE_TARIFF ? basic : premium
  const hasIt = user.idTariffDescription === tariffId
  const title = t(hasIt ? 'limits.reminder.year' : 'limits.reminder.upgrade', { name: planName(tariffId) })
  return (
    billing?.on && (
      <Proposal {...{ billing, title, tariffId, onClose }} months={hasIt ? 12 : 1}>
        <Checkbox
          label={t('limits.reminder.never')}
          onChange={({ currentTarget }) => setReminding(!currentTarget.checked)}
        />
      </Proposal>
    )
  )
}

/** Over every page: the limit that was just met, the plan that a link proposed, and the reminder. */
export function PlanDialogs({ user }: { user: User }) {
  const { column } = useShownLimit()
  const { tariffId: offered } = useOffer()
  const reminder = useReminder(user.idTariffDescription)
  useEffect(() => () => showLimit(undefined), [])
  return (
    <>
      {offered && <Offer tariffId={offered} />}
      {reminder.isShown && <Reminder user={user} onClose={reminder.dismiss} />}
      {column && <LimitDialog column={column} />}
    </>
  )
}
