import { useTranslation } from 'react-i18next'
import { listPayments } from '#schema/api/billing.ts'
import { useCall } from '../../app/api.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { usePages } from '../../ui/use-pages.ts'
import { Listed } from './Listed.tsx'
import { PaymentRow } from './PaymentRow.tsx'

export function PaymentHistory({ unlessEmpty }: { unlessEmpty?: boolean }) {
  const { t } = useTranslation()
  const { query, pages } = usePages()
  const list = useCall(listPayments, { query }, { paged: true })
  if (unlessEmpty && !list.data?.totalCount) return null
  return (
    <Loaded query={list}>
      {({ payments, totalCount }) => (
        <Listed
          title={t('payments.history.title')}
          empty={t('payments.history.empty')}
          {...{ totalCount, pages }}
        >
          {payments.map((payment) => (
            <PaymentRow key={payment.id} payment={payment} />
          ))}
        </Listed>
      )}
    </Loaded>
  )
}
