import { Anchor, Button, Stack } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link, useLocation } from 'react-router-dom'
import { requestRecovery } from '#schema/api/account.ts'
import { serverInfo } from '#schema/api/server.ts'
import { call, SHOWN_IN_FORM, useCall } from '../../app/api.ts'
import { FormError } from '../../ui/FormError.tsx'
import { fieldErrors } from '../../ui/validate.ts'
import { AuthCard } from './AuthCard.tsx'
import { rememberDestination } from './destination.ts'
import { EmailField } from './EmailField.tsx'

export function RecoveryPage() {
  const { t } = useTranslation()
  const { search, state } = useLocation()
  const sendsMail = useCall(serverInfo, {}).data?.sendsMail ?? true
  const form = useForm({
    initialValues: { email: typeof state === 'string' ? state : '' },
    validate: (values) => fieldErrors(requestRecovery.body, values),
  })
  const submit = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: () => call(requestRecovery, { body: form.values }),
    onSuccess: () => rememberDestination(search),
  })
  const toSignIn = (
    <Anchor component={Link} to={`/login${search}`} size="sm" underline="always">
      {t('recovery.toSignIn')}
    </Anchor>
  )
  if (submit.data) {
    const { mailed } = submit.data
    return (
      <AuthCard
        title={t(mailed ? 'auth.checkMail' : 'recovery.askOperator')}
        text={t(mailed ? 'recovery.sent' : 'recovery.inOutbox', { email: form.values.email.trim() })}
      >
        {mailed && (
          <Button variant="default" onClick={submit.reset}>
            {t('auth.noLetter')}
          </Button>
        )}
        {toSignIn}
      </AuthCard>
    )
  }
  return (
    <AuthCard title={t('recovery.title')} text={t(sendsMail ? 'recovery.text' : 'recovery.noMail')}>
      <form noValidate onSubmit={form.onSubmit(() => submit.mutate())}>
        <Stack>
          <EmailField size="md" autoComplete="username" {...form.getInputProps('email')} />
          <FormError error={submit.error} />
          <Button size="md" type="submit" loading={submit.isPending}>
            {t(sendsMail ? 'recovery.action' : 'recovery.make')}
          </Button>
        </Stack>
      </form>
      {toSignIn}
    </AuthCard>
  )
}
