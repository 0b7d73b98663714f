import { Alert, Button, Group } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { useTranslation } from 'react-i18next'
import { cancelRenewal } from '#schema/api/billing.ts'
import { call, useChange } from '../../app/api.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { errorText } from '../../ui/error-text.ts'
import { Section } from '../../ui/Section.tsx'
import { toast } from '../../ui/toast.ts'
import type { Billing } from './use-billing.ts'
import { longDate, money } from './wording.ts'

export function RenewalSection({ on, renewal, renewalStopped, paid, renews }: Billing) {
  const { t } = useTranslation()
  const [isAsking, { open, close }] = useDisclosure()
  const cancel = useChange(() => call(cancelRenewal, {}), {
    onSuccess: () => toast('success', t('payments.renewal.cancelled')),
    onError: (error) => toast('error', `${t('payments.renewal.cancelFailed')}. ${errorText(error)}`),
  })
  if (!renewal)
    return (
      ((paid && renews) || renewalStopped === 'failed') && (
        <Section
          title={t('payments.renewal.off')}
          text={t(`payments.renewal.whyOff.${renewalStopped ?? 'never'}`)}
        />
      )
    )
  const { date, amount, months, method, failures } = renewal
  const words = {
    sum: money(amount),
    date: date ? longDate(date) : '',
    method,
    period: t(`payments.periodFor.m${months}`),
  }
  const state = !on ? 'held' : date ? 'next' : 'charging'
  return (
    <Section title={t('payments.renewal.on')} text={t(`payments.renewal.${state}`, words)}>
      {on && failures > 0 && <Alert color="yellow">{t('payments.renewal.failed')}</Alert>}
      <Group>
        <Button variant="default" loading={cancel.isPending} onClick={open}>
          {t('payments.renewal.cancel')}
        </Button>
      </Group>
      {isAsking && (
        <Confirm
          title={t('payments.renewal.cancelAsk')}
          text={t('payments.renewal.cancelText')}
          action={t('payments.renewal.cancelAction')}
          onConfirm={() => cancel.mutate()}
          onClose={close}
        />
      )}
    </Section>
  )
}
