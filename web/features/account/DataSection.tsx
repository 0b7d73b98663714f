import { Button, Group, PasswordInput, Text, TextInput } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconDownload } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { type ChangeEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { deleteAccount, downloadAccount } from '#schema/api/account.ts'
import { call, SHOWN_IN_FORM, useDownload } from '../../app/api.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { Section } from '../../ui/Section.tsx'
import { toast } from '../../ui/toast.ts'
import { useForgetUser } from '../auth/SignOut.tsx'
import { useBilling } from '../payments/use-billing.ts'
import type { Account } from './account.ts'

function DeleteDialog({ user, hasPassword, onClose }: Account & { onClose(): void }) {
  const { t } = useTranslation()
  const forget = useForgetUser()
  const sells = useBilling().data?.sells
  const [value, setValue] = useState('')
  const erase = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: () => call(deleteAccount, { body: hasPassword ? { password: value } : { email: value } }),
    async onSuccess() {
      await forget()
      toast('success', t('account.deleted'))
    },
  })
  const field = {
    value,
    'data-autofocus': true,
    onChange: (event: ChangeEvent<HTMLInputElement>) => setValue(event.currentTarget.value),
  }
  return (
    <FormDialog
      danger
      title={t('account.deleteAsk')}
      action={t('bin.erase')}
      state={erase}
      onSubmit={() => erase.mutate()}
      onClose={onClose}
    >
      <Text>{t('account.deleteText')}</Text>
      <Text size="sm">{t(user.emailVerified ? 'account.deleteSeats' : 'account.deleteKeepsSeats')}</Text>
      <Text size="sm">{t('account.deleteKeeps')}</Text>
      {(user.validUntil || sells) && <Text fw={600}>{t('account.deletePlan')}</Text>}
      {hasPassword ? (
        <PasswordInput label={t('account.oldPassword')} autoComplete="current-password" {...field} />
      ) : (
        <TextInput label={t('account.typeEmail', { email: user.email })} autoCapitalize="none" {...field} />
      )}
    </FormDialog>
  )
}

export function DataSection(account: Account) {
  const { t } = useTranslation()
  const download = useDownload(downloadAccount, {})
  const [deleting, { open, close }] = useDisclosure()
  return (
    <Section title={t('account.data')} text={t('account.dataAbout')}>
      <Group gap="xs">
        <Button
          variant="default"
          leftSection={<IconDownload size={18} />}
          loading={download.isPending}
          onClick={() => download.mutate()}
        >
          {t('account.download')}
        </Button>
        <Button variant="default" c="var(--mantine-color-error)" onClick={open}>
          {t('account.delete')}
        </Button>
      </Group>
      {deleting && <DeleteDialog {...account} onClose={close} />}
    </Section>
  )
}
