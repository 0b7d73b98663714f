import { Checkbox, SimpleGrid, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useTranslation } from 'react-i18next'
import { addGroupMember, editGroupMember, type GroupMember, memberForm } from '#schema/api/group-members.ts'
import { call, SHOWN_IN_FORM, useChange } from '../../app/api.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { fieldErrors } from '../../ui/validate.ts'
import { EmailField } from '../auth/EmailField.tsx'

/** Adds a member, or changes the one given. */
export function MemberDialog({
  groupId,
  member,
  onClose,
}: {
  groupId: number
  member?: GroupMember
  onClose(): void
}) {
  const { t } = useTranslation()
  const { name = '', surname = '', email = '' } = member ?? {}
  const form = useForm({
    initialValues: { name, surname, email, renew_link: false },
    validate: (values) => fieldErrors(memberForm, values),
  })
  const params = { id: groupId }
  const submit = useChange<unknown>(
    () =>
      member
        ? call(editGroupMember, { params, body: { ...form.values, id: member.id } })
        : call(addGroupMember, { params, body: form.values }),
    { ...SHOWN_IN_FORM, onSuccess: onClose },
  )
  return (
    <FormDialog
      title={t(member ? 'members.editTitle' : 'members.add')}
      action={t(member ? 'lists.save' : 'lists.add')}
      state={submit}
      onSubmit={form.onSubmit(() => submit.mutate())}
      onClose={onClose}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label={t('auth.name')} autoComplete="off" data-autofocus {...form.getInputProps('name')} />
        <TextInput label={t('members.surname')} autoComplete="off" {...form.getInputProps('surname')} />
      </SimpleGrid>
      <EmailField description={t('members.emailAbout')} autoComplete="off" {...form.getInputProps('email')} />
      {member && (
        <Checkbox
          label={t('members.renewLink')}
          description={t('members.renewLinkAbout')}
          {...form.getInputProps('renew_link', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  )
}
