import { Anchor, Button, Stack, Text, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link, useLocation, useNavigate } from 'react-router-dom'
import { signUp } from '#schema/api/auth.ts'
import { serverInfo } from '#schema/api/server.ts'
import { call, SHOWN_IN_FORM, useCall } from '../../app/api.ts'
import { storedCampaign } from '../../app/Campaign.tsx'
import { useRedirectPath } from '../../app/guards.tsx'
import { currentLanguage } from '../../locales/i18n.ts'
import { FormError } from '../../ui/FormError.tsx'
import { fieldErrors } from '../../ui/validate.ts'
import { AuthCard } from './AuthCard.tsx'
import { rememberDestination } from './destination.ts'
import { EmailField } from './EmailField.tsx'
import { SocialButtons } from './SocialButtons.tsx'

export function SignUpPage() {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const { search } = useLocation()
  const server = useCall(serverInfo, {}).data
  // Whoever came by the operator's link may sign up on a closed server, or it could never have an account.
  const operatorToken = /^\/operator\/([\w-]+)$/.exec(useRedirectPath())?.[1]
  const form = useForm({
    initialValues: { name: '', email: '' },
    validate: (values) => fieldErrors(signUp.body, values),
  })
  const submit = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: () =>
      call(signUp, {
        body: {
          ...form.values,
          ...storedCampaign(),
          language: currentLanguage(),
          operator_token: operatorToken,
        },
      }),
    onSuccess({ activateToken }) {
      if (activateToken) return navigate(`/signup/${activateToken}${search}`)
      rememberDestination(search)
    },
  })
  const toSignIn = (
    <Text size="sm" c="dimmed">
      {t('auth.haveAccount')}{' '}
      <Anchor component={Link} to={`/login${search}`} inherit underline="always">
        {t('auth.signInAction')}
      </Anchor>
    </Text>
  )

  if (server?.signUpOpen === false && !operatorToken) {
    return (
      <AuthCard title={t('auth.signUp')} text={t('errors.signup_closed')}>
        {toSignIn}
      </AuthCard>
    )
  }
  if (submit.data && !submit.data.activateToken) {
    return (
      <AuthCard title={t('auth.checkMail')} text={t('auth.mailSent', { email: form.values.email.trim() })}>
        <Button variant="default" onClick={submit.reset}>
          {t('auth.noLetter')}
        </Button>
      </AuthCard>
    )
  }
  const domains = server?.signUpDomains.join(', ')
  return (
    <AuthCard title={t('auth.signUp')}>
      <form noValidate onSubmit={form.onSubmit(() => submit.mutate())}>
        <Stack>
          <TextInput size="md" label={t('auth.name')} autoComplete="name" {...form.getInputProps('name')} />
          <EmailField
            size="md"
            description={domains && t('auth.domains', { domains })}
            autoComplete="email"
            {...form.getInputProps('email')}
          />
          <FormError error={submit.error} />
          <Button size="md" type="submit" loading={submit.isPending}>
            {t('auth.signUpAction')}
          </Button>
        </Stack>
      </form>
      <SocialButtons />
      {toSignIn}
    </AuthCard>
  )
}
