import { Button, PasswordInput, Stack } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useTimeout } from '@mantine/hooks'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link, useNavigate, useParams } from 'react-router-dom'
import { checkRecoveryToken, recoverPassword } from '#schema/api/account.ts'
import { checkActivateToken, setPassword } from '#schema/api/auth.ts'
import { hasCode } from '#schema/api/errors.ts'
import { call, SHOWN_IN_FORM, useCall } from '../../app/api.ts'
import { storedCampaign } from '../../app/Campaign.tsx'
import { setSignIn } from '../../app/sign-in-state.ts'
import { FormError } from '../../ui/FormError.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { fieldErrors } from '../../ui/validate.ts'
import { setOffer } from '../plans/offer.ts'
import { AuthCard } from './AuthCard.tsx'
import { useRememberedDestination } from './destination.ts'

const REDIRECT_MS = 5000

const PURPOSES = {
  activation: { check: checkActivateToken, again: '/signup' },
  recovery: { check: checkRecoveryToken, again: '/recovery' },
}

function InvalidLink({ again }: { again: string }) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  useTimeout(() => navigate('/login', { replace: true }), REDIRECT_MS, { autoInvoke: true })
  return (
    <AuthCard title={t('errors.link_invalid')} text={t('auth.redirecting')}>
      <Button component={Link} to={again} variant="default">
        {t('auth.newLink')}
      </Button>
    </AuthCard>
  )
}

export function SetPasswordPage({ purpose }: { purpose: keyof typeof PURPOSES }) {
  const { t } = useTranslation()
  const { token = '' } = useParams()
  useRememberedDestination()
  const { check, again } = PURPOSES[purpose]
  const link = useCall(check, { params: { token } })
  const form = useForm({
    initialValues: { password: '', repeat: '' },
    validate: (values) => ({
      ...fieldErrors(setPassword.body, values),
      repeat: values.repeat === values.password ? null : t('auth.passwordsDiffer'),
    }),
  })
  const submit = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: () =>
      purpose === 'recovery'
        ? call(recoverPassword, {
            query: { recovery_token: token },
            body: { password: form.values.password },
          })
        : call(setPassword, {
            query: { activate_token: token },
            body: { password: form.values.password, id_tariff: storedCampaign().id_tariff },
          }).then(({ offer, ...signedIn }) => {
            // The letter's link may be opened in another browser than the one that the offer reached.
            setOffer(offer)
            return signedIn
          }),
    onSuccess: setSignIn,
  })

  if (hasCode(link.error ?? submit.error, 'link_invalid')) return <InvalidLink again={again} />
  return (
    <AuthCard title={t('auth.setPassword')} text={link.data && t('auth.setPasswordFor', link.data)}>
      <Loaded query={link}>
        {({ email }) => (
          <form noValidate onSubmit={form.onSubmit(() => submit.mutate())}>
            {/* For the password manager. */}
            <input hidden readOnly autoComplete="username" value={email} />
            <Stack>
              <PasswordInput
                size="md"
                label={t('auth.password')}
                autoFocus
                autoComplete="new-password"
                {...form.getInputProps('password')}
              />
              <PasswordInput
                size="md"
                label={t('auth.repeatPassword')}
                autoComplete="new-password"
                {...form.getInputProps('repeat')}
              />
              <FormError error={submit.error} />
              <Button size="md" type="submit" loading={submit.isPending}>
                {t('auth.setPasswordAction')}
              </Button>
            </Stack>
          </form>
        )}
      </Loaded>
    </AuthCard>
  )
}
