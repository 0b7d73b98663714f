import { Button, Group, NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import i18next from 'i18next'
import { useTranslation } from 'react-i18next'
import { updateAccount } from '#schema/api/account.ts'
import { USAGE_FORMATS, type User } from '#schema/api/auth.ts'
import { LANGUAGES } from '#schema/language.ts'
import { call, SHOWN_IN_FORM, useChange } from '../../app/api.ts'
import { useUser } from '../../app/guards.tsx'
import { setUser } from '../../app/sign-in-state.ts'
import { setLanguage } from '../../locales/i18n.ts'
import { FormError } from '../../ui/FormError.tsx'
import { Section } from '../../ui/Section.tsx'
import { toast } from '../../ui/toast.ts'
import { fieldErrors } from '../../ui/validate.ts'
import type { Account } from './account.ts'
import { DataSection } from './DataSection.tsx'
import { EmailSection } from './EmailSection.tsx'
import { SocialSection } from './SocialSection.tsx'

function ProfileForm({ name, language, usageFormat }: User) {
  const { t } = useTranslation(['app', 'live'])
  const form = useForm({
    initialValues: { name, language, usageFormat: usageFormat ?? ('' as const) },
    validate: (values) => fieldErrors(updateAccount.body, { name: values.name }),
  })
  const save = useChange(
    () => call(updateAccount, { body: { ...form.values, usageFormat: form.values.usageFormat || null } }),
    {
      ...SHOWN_IN_FORM,
      onSuccess(user) {
        setUser(user)
        setLanguage(user.language)
        toast('success', i18next.t('account.saved'))
      },
    },
  )
  const formats = USAGE_FORMATS.map((value) => ({ value, label: t(`account.formats.${value}`) }))
  return (
    <form noValidate onSubmit={form.onSubmit(() => save.mutate())}>
      <Stack>
        <TextInput label={t('auth.name')} autoComplete="name" {...form.getInputProps('name')} />
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <NativeSelect
            label={t('account.language')}
            data={LANGUAGES.map((value) => ({ value, label: t('live:language', { lng: value }) }))}
            {...form.getInputProps('language')}
          />
          <NativeSelect
            label={t('account.format')}
            data={[{ value: '', label: t('account.noFormat') }, ...formats]}
            {...form.getInputProps('usageFormat')}
          />
        </SimpleGrid>
        <FormError error={save.error} />
        <Group>
          <Button type="submit" loading={save.isPending}>
            {t('lists.save')}
          </Button>
        </Group>
      </Stack>
    </form>
  )
}

export function GeneralTab(account: Account) {
  const { t } = useTranslation()
  const user = useUser()
  return (
    <>
      <Section title={t('account.general')}>
        {/* The menu's switch changes the language too. */}
        <ProfileForm key={user.language} {...user} />
      </Section>
      <EmailSection {...account} />
      <SocialSection {...account} />
      <DataSection {...account} />
    </>
  )
}
