import { Anchor, Checkbox, Text, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { checkOut, quoteOrder } from '#schema/api/billing.ts'
import type { Goods } from '#schema/plans/quote.ts'
import { call, refetch, SHOWN_IN_FORM, useCall } from '../../app/api.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Bill } from './Bill.tsx'
import { PeriodChoice } from './PeriodChoice.tsx'
import { PromoField } from './PromoField.tsx'
import type { Billing } from './use-billing.ts'
import { goodsName, money } from './wording.ts'

interface CheckoutProps {
  billing: Billing
  goods: Goods
  onClose(): void
}

export function CheckoutDialog({ billing, goods: chosen, onClose }: CheckoutProps) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const [goods, setGoods] = useState(chosen)
  const [promo, setPromo] = useState({ typed: '', applied: '' })
  const [use_bonuses, setUseBonuses] = useState(false)
  const [renew, setRenew] = useState(billing.renewal !== null)
  const [email, setEmail] = useState(billing.user.email)
  const order = { goods, use_bonuses, promo_code: promo.applied }
  const quote = useCall(quoteOrder, { body: order }, { paged: true })
  const bill = quote.isError ? undefined : quote.data

  const apply = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: (promo_code: string) => call(quoteOrder, { body: { ...order, promo_code } }),
    onSuccess: (_, applied) => setPromo({ typed: applied, applied }),
  })
  const canRenew = goods.kind === 'plan' && billing.renews && bill?.amount !== 0
  const pay = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: () =>
      call(checkOut, { body: { ...order, email, renew: renew && canRenew, amount: bill?.amount } }),
    onSuccess({ id, url }) {
      if (url) return location.assign(url)
      onClose()
      return navigate(`/payments/${goods.kind === 'plan' ? 'info' : 'tokens'}?payment=${id}`)
    },
    onError: () => void refetch(quoteOrder),
  })

  return (
    <FormDialog
      title={goodsName(goods)}
      action={
        bill?.amount === 0
          ? t('payments.checkout.take')
          : t('payments.checkout.pay', { sum: bill ? money(bill.amount) : '' })
      }
      disabled={!bill || quote.isPlaceholderData}
      state={pay}
      // A code that was typed and not applied would otherwise be paid past, at the full price.
      onSubmit={() => (promo.typed.trim() && !promo.applied ? apply.mutate(promo.typed) : pay.mutate())}
      onClose={onClose}
    >
      {goods.kind === 'plan' && (
        <PeriodChoice value={goods.months} onChange={(months) => setGoods({ ...goods, months })} />
      )}
      <PromoField
        typed={promo.typed}
        isApplied={promo.applied !== ''}
        state={apply}
        onApply={() => promo.typed.trim() && apply.mutate(promo.typed)}
        onType={(typed) => {
          apply.reset()
          setPromo({ typed, applied: '' })
        }}
      />
      {bill && bill.usableBonuses > 0 && (
        <Checkbox
          label={t('payments.checkout.useBonuses', { count: bill.usableBonuses })}
          description={t('payments.referral.share', { share: billing.priceList.bonuses.maxShare })}
          checked={use_bonuses}
          onChange={({ currentTarget }) => setUseBonuses(currentTarget.checked)}
        />
      )}
      <Loaded query={quote}>{(quoted) => <Bill {...quoted} />}</Loaded>
      {canRenew && bill && (
        <Checkbox
          label={t('payments.checkout.renew')}
          description={t('payments.checkout.renewAbout', {
            sum: money(bill.price),
            every: t(`payments.every.m${goods.months}`),
          })}
          checked={renew}
          onChange={({ currentTarget }) => setRenew(currentTarget.checked)}
        />
      )}
      {billing.receipts && bill?.amount !== 0 && (
        <TextInput
          label={t('payments.checkout.email')}
          inputMode="email"
          autoComplete="email"
          value={email}
          onChange={({ currentTarget }) => setEmail(currentTarget.value)}
        />
      )}
      <Text size="xs" c="dimmed" data-read-first>
        {bill?.amount !== 0 && `${t('payments.checkout.where')} `}
        {billing.termsUrl && (
          <Anchor href={billing.termsUrl} target="_blank" rel="noreferrer" inherit underline="always">
            {t('payments.checkout.terms')}
          </Anchor>
        )}
      </Text>
    </FormDialog>
  )
}
