import { Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ShownPayment } from '#schema/api/billing.ts'
import { Row } from '../../ui/Rows.tsx'
import { Status } from '../../ui/Status.tsx'
import { goodsName, money, reasonOf } from './wording.ts'

const COLORS = {
  succeeded: 'teal',
  pending: 'yellow',
  review: 'red',
  canceled: 'gray',
  replaced: 'gray',
  refunded: 'gray',
}

interface PaymentRowProps {
  payment: ShownPayment & { paid?: number }
  /** Who paid. */
  payer?: string
  children?: ReactNode
}

export function PaymentRow({ payment, payer, children }: PaymentRowProps) {
  const { t } = useTranslation()
  const { discount, bonuses, refunded } = payment
  const amount = payment.paid || payment.amount
  const status = refunded > 0 && refunded >= amount ? 'refunded' : payment.status
  const details = [
    t('dateTime', { value: new Date(payment.date) }),
    payer,
    payment.renewal && t('payments.history.renewal'),
    discount > 0 && t('payments.history.discount', { sum: money(discount) }),
    bonuses > 0 && t('payments.bonusCount', { count: bonuses }),
    payment.reason && reasonOf(payment),
    refunded > 0 && status !== 'refunded' && t('payments.history.refunded', { sum: money(refunded) }),
  ]
  return (
    <Row
      name={goodsName(payment.goods)}
      details={details.filter(Boolean).join(' · ')}
      aside={
        <Group gap="sm" wrap="nowrap">
          <Status color={COLORS[status]}>{t(`payments.history.statuses.${status}`)}</Status>
          <Text fw={600} miw="4.5rem" ta={{ xs: 'right' }} style={{ whiteSpace: 'nowrap' }}>
            {money(amount)}
          </Text>
        </Group>
      }
    >
      {children}
    </Row>
  )
}
