import { Badge, Button, Group, PasswordInput, Text } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useDisclosure } from '@mantine/hooks'
import { useTranslation } from 'react-i18next'
import { changeEmail } from '#schema/api/account.ts'
import { serverInfo } from '#schema/api/server.ts'
import { call, SHOWN_IN_FORM, useCall, useChange } from '../../app/api.ts'
import { setUser } from '../../app/sign-in-state.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { Section } from '../../ui/Section.tsx'
import { toast } from '../../ui/toast.ts'
import { fieldErrors } from '../../ui/validate.ts'
import { EmailField } from '../auth/EmailField.tsx'
import type { Account } from './account.ts'

export function EmailSection({ user, hasPassword }: Account) {
  const { t } = useTranslation()
  const sendsMail = useCall(serverInfo, {}).data?.sendsMail
  const [changing, { open, close }] = useDisclosure()
  const form = useForm({
    initialValues: { email: '', password: '' },
    validate: (values) => fieldErrors(changeEmail.body, values),
  })
  async function send(body: { email: string; password?: string }): Promise<void> {
    const reply = await call(changeEmail, { body })
    setUser(reply.user)
    toast('success', reply.mailed ? t('account.linkSent', { email: body.email.trim() }) : t('account.saved'))
  }
  const verify = useChange(send)
  const change = useChange(send, { ...SHOWN_IN_FORM, onSuccess: close })
  function start(): void {
    form.reset()
    change.reset()
    open()
  }
  return (
    <Section title={t('auth.email')}>
      <Group gap="xs">
        <Group gap="xs" flex="1 1 14rem">
          <Text>{user.email}</Text>
          <Badge variant="dot" tt="none" color={user.emailVerified ? 'teal' : 'gray'}>
            {t(user.emailVerified ? 'account.verified' : 'share.unverified')}
          </Badge>
        </Group>
        {sendsMail && !user.emailVerified && (
          <Button
            variant="light"
            loading={verify.isPending}
            onClick={() => verify.mutate({ email: user.email })}
          >
            {t('account.verify')}
          </Button>
        )}
        <Button variant="default" onClick={start}>
          {t('account.changeEmail')}
        </Button>
      </Group>
      {changing && (
        <FormDialog
          title={t('account.changeEmail')}
          action={t(sendsMail ? 'recovery.action' : 'lists.save')}
          state={change}
          onSubmit={form.onSubmit((body) => change.mutate(body))}
          onClose={close}
        >
          <EmailField label={t('account.newEmail')} data-autofocus {...form.getInputProps('email')} />
          {hasPassword && (
            <PasswordInput
              label={t('account.oldPassword')}
              autoComplete="current-password"
              {...form.getInputProps('password')}
            />
          )}
        </FormDialog>
      )}
    </Section>
  )
}
