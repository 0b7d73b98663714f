import { Alert, NumberInput, Stack, Text, TextInput } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { GRANTED_TARIFFS, grantPlan, grantTokens, type ListedAccount } from '#schema/api/operator.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { EDUCATION_TARIFF } from '#schema/plans/tariffs.ts'
import { addMonths } from '#schema/plans/term.ts'
import { call, SHOWN_IN_FORM, useChange } from '../../app/api.ts'
import { Choice } from '../../ui/Choice.tsx'
import { CopyField } from '../../ui/CopyField.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { planName } from '../payments/wording.ts'
import { dayOf, endOf } from './day.ts'

interface UserDialogProps {
  user: ListedAccount
  onClose(): void
}

export function GrantPlanDialog({
  user,
  isBillingOff,
  onClose,
}: UserDialogProps & { isBillingOff: boolean }) {
  const { t } = useTranslation()
  const [id_tariff, setTariff] = useState(
    GRANTED_TARIFFS.find((id) => id === user.grant?.id_tariff) ?? EDUCATION_TARIFF,
  )
  const [day, setDay] = useState(dayOf(user.grant?.until ?? addMonths(Date.now(), 12)))
  const grant = useChange(
    () => call(grantPlan, { params: { id: user.id }, body: { id_tariff, until: endOf(day) } }),
    {
      ...SHOWN_IN_FORM,
      onSuccess: onClose,
    },
  )
  return (
    <FormDialog
      title={t('manage.users.grantPlan')}
      action={t('manage.users.grant')}
      state={grant}
      onSubmit={() => grant.mutate()}
      onClose={onClose}
    >
      <Text size="sm">{t('manage.users.grantPlanText', { email: user.email })}</Text>
      {isBillingOff && <Alert role="note">{t('manage.billingOff')}</Alert>}
      <Choice<typeof id_tariff>
        label={t('manage.users.tariff')}
        values={GRANTED_TARIFFS}
        value={id_tariff}
        nameOf={planName}
        onChange={setTariff}
        data-autofocus
      />
      <TextInput
        type="date"
        label={t('manage.until')}
        min={dayOf(Date.now())}
        value={day}
        onChange={({ currentTarget }) => setDay(currentTarget.value)}
      />
    </FormDialog>
  )
}

export function GrantTokensDialog({ user, onClose }: UserDialogProps) {
  const { t } = useTranslation()
  const [typed, setTyped] = useState<number | string>(100)
  const grant = useChange(
    () => call(grantTokens, { params: { id: user.id }, body: { tokens: Number(typed) } }),
    {
      ...SHOWN_IN_FORM,
      onSuccess: onClose,
    },
  )
  return (
    <FormDialog
      title={t('manage.users.grantTokens')}
      action={t('manage.users.add')}
      state={grant}
      onSubmit={() => grant.mutate()}
      onClose={onClose}
    >
      <Text size="sm">{t('manage.users.grantTokensText', { email: user.email })}</Text>
      <NumberInput
        label={t('payments.tokens.howMany')}
        allowDecimal={false}
        allowNegative={false}
        value={typed}
        onChange={setTyped}
        data-autofocus
      />
    </FormDialog>
  )
}

export function RecoveryLinkDialog({ user, link, onClose }: UserDialogProps & { link: string }) {
  const { t } = useTranslation()
  return (
    <Dialog title={t('manage.users.recovery')} onClose={onClose}>
      <Stack>
        <Text size="sm">
          {t('manage.users.recoveryText', { email: user.email, minutes: LIMITS.linkMinutes })}
        </Text>
        <CopyField label={t('manage.users.link')} value={link} />
      </Stack>
    </Dialog>
  )
}
