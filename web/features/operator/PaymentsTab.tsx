import { NumberInput, Text } from '@mantine/core'
import { IconReceipt, IconReceiptRefund } from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { type AnyPayment, findPayments, refundPayment } from '#schema/api/operator.ts'
import { call, SHOWN_IN_FORM, useCall, useChange } from '../../app/api.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { commaToPoint } from '../../ui/NumberField.tsx'
import { toast } from '../../ui/toast.ts'
import { useListing } from '../../ui/use-listing.ts'
import { PaymentRow } from '../payments/PaymentRow.tsx'
import { goodsName, money } from '../payments/wording.ts'
import { SearchedList } from './SearchedList.tsx'

function RefundDialog({ payment, onClose }: { payment: AnyPayment; onClose(): void }) {
  const { t } = useTranslation()
  const { id, paid, refunded } = payment
  const [roubles, setRoubles] = useState<number | string>((paid - refunded) / 100)
  const refund = useChange(
    () =>
      call(refundPayment, { params: { id }, body: { refunded, amount: Math.round(Number(roubles) * 100) } }),
    {
      ...SHOWN_IN_FORM,
      onSuccess(after) {
        toast(
          'success',
          t(after.refunded > refunded ? 'manage.payments.refunded' : 'manage.payments.refundPending'),
        )
        onClose()
      },
    },
  )
  return (
    <FormDialog
      danger
      title={t('manage.payments.refund')}
      action={t('manage.payments.refundAction')}
      state={refund}
      onSubmit={() => refund.mutate()}
      onClose={onClose}
    >
      <div>
        <Text fw={600}>{goodsName(payment.goods)}</Text>
        <Text size="sm" c="dimmed">
          {payment.email ?? t('manage.payments.nobody')}
        </Text>
      </div>
      {payment.status === 'succeeded' && <Text size="sm">{t('manage.payments.refundText')}</Text>}
      <NumberInput
        label={t('manage.payments.amount')}
        description={t('manage.payments.atMost', { sum: money(paid - refunded) })}
        {...{ allowNegative: false, decimalScale: 2, hideControls: true }}
        value={roubles}
        onInputCapture={commaToPoint}
        onChange={setRoubles}
        data-autofocus
      />
    </FormDialog>
  )
}

export function PaymentsTab() {
  const { t } = useTranslation()
  const listing = useListing()
  const list = useCall(findPayments, { query: listing.query }, { paged: true })
  const [chosen, choose] = useState<AnyPayment>()
  return (
    <>
      <SearchedList of="payments" icon={IconReceipt} listing={listing} query={list}>
        {({ payments }) =>
          payments.map((payment) => (
            <PaymentRow
              key={payment.id}
              payment={payment}
              payer={payment.email ?? t('manage.payments.nobody')}
            >
              <IconButton
                icon={IconReceiptRefund}
                label={t('manage.payments.refund')}
                disabled={payment.paid === payment.refunded}
                onClick={() => choose(payment)}
              />
            </PaymentRow>
          ))
        }
      </SearchedList>
      {chosen && <RefundDialog payment={chosen} onClose={() => choose(undefined)} />}
    </>
  )
}
