import { NativeSelect, NumberInput, SimpleGrid, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useTranslation } from 'react-i18next'
import { changePromoCode, createPromoCode, type PromoCode, promoForm } from '#schema/api/operator.ts'
import { call, SHOWN_IN_FORM, useChange } from '../../app/api.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { commaToPoint } from '../../ui/NumberField.tsx'
import { fieldErrors } from '../../ui/validate.ts'
import { dayOf, endOf } from './day.ts'

const KINDS = ['percent', 'sum'] as const
const GOODS = ['all', 'plan', 'tokens'] as const
const WHOLE = { allowDecimal: false, allowNegative: false }

/** A sum is typed in roubles. */
const valuesOf = (promo?: PromoCode) => ({
  code: promo?.code ?? '',
  kind: promo?.kind ?? 'percent',
  value: (promo ? promo.value / (promo.kind === 'sum' ? 100 : 1) : 10) as number | string,
  goods: promo?.goods ?? ('all' as (typeof GOODS)[number]),
  expiresAt: promo?.expiresAt ? dayOf(promo.expiresAt) : '',
  maxUses: (promo?.maxUses ?? '') as number | string,
  usesPerUser: (promo?.usesPerUser ?? 1) as number | string,
  active: promo?.active ?? true,
})

const bodyOf = ({ value, goods, expiresAt, maxUses, usesPerUser, ...rest }: ReturnType<typeof valuesOf>) => ({
  ...rest,
  value: rest.kind === 'sum' ? Math.round(Number(value) * 100) : Number(value),
  goods: goods === 'all' ? null : goods,
  expiresAt: expiresAt ? endOf(expiresAt) : null,
  maxUses: maxUses === '' ? null : Number(maxUses),
  usesPerUser: Number(usesPerUser),
})

export function PromoDialog({ promo, onClose }: { promo?: PromoCode; onClose(): void }) {
  const { t } = useTranslation()
  const form = useForm({
    initialValues: valuesOf(promo),
    validate: (values) => fieldErrors(promoForm, bodyOf(values)),
  })
  const save = useChange(
    async () => {
      const body = bodyOf(form.values)
      await (promo
        ? call(changePromoCode, { params: { id: promo.id }, body })
        : call(createPromoCode, { body }))
    },
    { ...SHOWN_IN_FORM, onSuccess: onClose },
  )
  return (
    <FormDialog
      title={t(promo ? 'manage.promo.editTitle' : 'manage.promo.create')}
      action={t(promo ? 'lists.save' : 'menu.create')}
      state={save}
      onSubmit={form.onSubmit(() => save.mutate())}
      onClose={onClose}
    >
      <TextInput
        label={t('manage.promo.code')}
        autoComplete="off"
        autoCapitalize="characters"
        data-autofocus
        {...form.getInputProps('code')}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <NativeSelect
          label={t('manage.promo.kind')}
          data={KINDS.map((value) => ({ value, label: t(`manage.promo.kinds.${value}`) }))}
          {...form.getInputProps('kind')}
        />
        <NumberInput
          label={t(`manage.promo.values.${form.values.kind}`)}
          allowNegative={false}
          decimalScale={2}
          onInputCapture={commaToPoint}
          {...form.getInputProps('value')}
        />
        <NativeSelect
          label={t('manage.promo.for')}
          data={GOODS.map((value) => ({ value, label: t(`manage.promo.goods.${value}`) }))}
          {...form.getInputProps('goods')}
        />
        <TextInput type="date" label={t('manage.until')} {...form.getInputProps('expiresAt')} />
        <NumberInput
          label={t('manage.promo.maxUses')}
          placeholder={t('payments.marks.unlimited')}
          {...WHOLE}
          {...form.getInputProps('maxUses')}
        />
        <NumberInput
          label={t('manage.promo.usesPerUser')}
          {...WHOLE}
          {...form.getInputProps('usesPerUser')}
        />
      </SimpleGrid>
    </FormDialog>
  )
}
