import { Button, Group, PasswordInput, Stack } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useTranslation } from 'react-i18next'
import { changePassword } from '#schema/api/account.ts'
import { call, SHOWN_IN_FORM, useChange } from '../../app/api.ts'
import { FormError } from '../../ui/FormError.tsx'
import { Section } from '../../ui/Section.tsx'
import { toast } from '../../ui/toast.ts'
import { fieldErrors } from '../../ui/validate.ts'
import type { Account } from './account.ts'

export function PasswordTab({ user, hasPassword }: Account) {
  const { t } = useTranslation()
  const form = useForm({
    initialValues: { old_password: '', password: '', repeat: '' },
    validate: (values) => ({
      ...fieldErrors(changePassword.body, values),
      ...(hasPassword && !values.old_password && { old_password: t('errors.old_password_required') }),
      repeat: values.repeat === values.password ? null : t('auth.passwordsDiffer'),
    }),
  })
  const submit = useChange(
    ({ old_password, password }: typeof form.values) =>
      call(changePassword, { body: { old_password, password } }),
    {
      ...SHOWN_IN_FORM,
      onSuccess() {
        form.reset()
        toast('success', t('account.passwordChanged'))
      },
    },
  )
  return (
    <Section
      title={t(hasPassword ? 'account.tabs.password' : 'auth.setPassword')}
      text={t('account.passwordAbout')}
    >
      <form noValidate onSubmit={form.onSubmit((values) => submit.mutate(values))}>
        {/* For the password manager. */}
        <input hidden readOnly autoComplete="username" value={user.email} />
        <Stack maw="24rem">
          {hasPassword && (
            <PasswordInput
              label={t('account.oldPassword')}
              autoComplete="current-password"
              {...form.getInputProps('old_password')}
            />
          )}
          <PasswordInput
            label={t('account.newPassword')}
            autoComplete="new-password"
            {...form.getInputProps('password')}
          />
          <PasswordInput
            label={t('auth.repeatPassword')}
            autoComplete="new-password"
            {...form.getInputProps('repeat')}
          />
          <FormError error={submit.error} />
          <Group>
            <Button type="submit" loading={submit.isPending}>
              {t('lists.save')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Section>
  )
}
