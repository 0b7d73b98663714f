import { Alert, Button, Group, Loader } from '@mantine/core'
import { IconAlertTriangle, IconCheck, IconClock } from '@tabler/icons-react'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { useSearchParams } from 'react-router-dom'
import { getPayment, type ShownPayment } from '#schema/api/billing.ts'
import { refetchAll, useCall } from '../../app/api.ts'
import { FormError } from '../../ui/FormError.tsx'
import { goodsName, money, reasonOf } from './wording.ts'

const POLL_MS = 3000
const isOpen = (status?: ShownPayment['status']) => status === 'pending' || status === 'replaced'

function Followed({ id, isBack, onClose }: { id: string; isBack: boolean; onClose?(): void }) {
  const { t } = useTranslation()
  const poll = (reply?: ShownPayment) => isOpen(reply?.status) && (isBack ? POLL_MS : 5 * POLL_MS)
  const { data: payment, error } = useCall(getPayment, { params: { id } }, { poll })
  const hasEnded = payment !== undefined && !isOpen(payment.status)
  useEffect(() => void (hasEnded && refetchAll()), [hasEnded])
  if (!payment && error) return <FormError error={error} />
  if (!payment)
    return (
      isBack && <Alert role="status" icon={<Loader size={18} />} title={t('payments.outcome.checking')} />
    )

  const { status, url } = payment
  const words = { goods: goodsName(payment.goods), sum: money(payment.amount) }
  const closable = { withCloseButton: isBack, closeButtonLabel: t('close'), onClose }
  if (status === 'succeeded')
    return (
      <Alert role="status" color="teal" icon={<IconCheck />} title={t('payments.outcome.paid')} {...closable}>
        {t('payments.outcome.paidText', words)}
      </Alert>
    )
  if (hasEnded)
    return (
      <Alert
        color="red"
        icon={<IconAlertTriangle />}
        title={t(status === 'review' ? 'payments.outcome.review' : 'payments.outcome.failed')}
        {...closable}
      >
        {reasonOf(payment)}.{' '}
        {t(status === 'review' ? 'payments.outcome.reviewText' : 'payments.outcome.failedText')}
      </Alert>
    )
  return (
    <Alert role="status" color="yellow" icon={<IconClock />} title={t('payments.outcome.pending')}>
      <Group justify="space-between" gap="xs">
        <div style={{ flex: '1 1 18rem' }}>{t('payments.outcome.pendingText', words)}</div>
        {url && (
          <Button component="a" href={url} variant="default" size="xs">
            {t('payments.outcome.resume')}
          </Button>
        )}
      </Group>
    </Alert>
  )
}

/** The payment that the payer has come back from, or one that waits for them. Coming back proves nothing. */
export function PaymentOutcome({ unfinished }: { unfinished: ShownPayment | null }) {
  const [params, setParams] = useSearchParams()
  const returned = params.get('payment')
  const id = returned ?? unfinished?.id
  return (
    id && (
      <Followed
        key={id}
        id={id}
        isBack={returned !== null}
        onClose={() => setParams({}, { replace: true })}
      />
    )
  )
}
