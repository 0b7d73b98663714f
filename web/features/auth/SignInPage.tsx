import { Anchor, Button, PasswordInput, Stack, Text } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link, useLocation } from 'react-router-dom'
import { signIn } from '#schema/api/auth.ts'
import { call, SHOWN_IN_FORM } from '../../app/api.ts'
import { useRedirectPath } from '../../app/guards.tsx'
import { setSignIn } from '../../app/sign-in-state.ts'
import { FormError } from '../../ui/FormError.tsx'
import { fieldErrors } from '../../ui/validate.ts'
import { AuthCard } from './AuthCard.tsx'
import { EmailField } from './EmailField.tsx'
import { SocialButtons } from './SocialButtons.tsx'

export function SignInPage() {
  const { t } = useTranslation()
  const { search } = useLocation()
  const isInvited = useRedirectPath().startsWith('/library/share/')
  const form = useForm({
    initialValues: { email: '', password: '' },
    validate: (values) => fieldErrors(signIn.body, values),
  })
  const submit = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: () => call(signIn, { body: form.values }),
    onSuccess: setSignIn,
  })
  return (
    <AuthCard title={t('auth.signIn')} text={isInvited ? t('library.invited') : undefined}>
      <form noValidate onSubmit={form.onSubmit(() => submit.mutate())}>
        <Stack>
          <EmailField size="md" autoComplete="username" {...form.getInputProps('email')} />
          <PasswordInput
            size="md"
            label={t('auth.password')}
            autoComplete="current-password"
            {...form.getInputProps('password')}
          />
          <Anchor
            component={Link}
            to={`/recovery${search}`}
            state={form.values.email}
            size="sm"
            ml="auto"
            mt={-6}
            py={2}
          >
            {t('recovery.forgot')}
          </Anchor>
          <FormError error={submit.error} />
          <Button size="md" type="submit" loading={submit.isPending}>
            {t('auth.signInAction')}
          </Button>
        </Stack>
      </form>
      <SocialButtons />
      <Text size="sm" c="dimmed">
        {t('auth.noAccount')}{' '}
        <Anchor component={Link} to={`/signup${search}`} inherit underline="always">
          {t('auth.signUpAction')}
        </Anchor>
      </Text>
    </AuthCard>
  )
}
