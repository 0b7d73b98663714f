import { Avatar, Button, Group, Stack, Text, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { IconUserMinus } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { serverInfo } from '#schema/api/server.ts'
import { listMembers, type Member, removeMember, shareWith } from '#schema/api/sharing.ts'
import type { MemberRole } from '#schema/plans/can.ts'
import { call, refetch, useCall } from '../../app/api.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { errorText } from '../../ui/error-text.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { toast } from '../../ui/toast.ts'
import { fieldErrors } from '../../ui/validate.ts'
import { InvitationRow } from './InvitationRow.tsx'
import { RoleSelect } from './RoleSelect.tsx'
import { ViewLink } from './ViewLink.tsx'

const reload = () => refetch(listMembers)

function InviteForm({ deckId }: { deckId: number }) {
  const { t } = useTranslation()
  const form = useForm<{ email: string; role: MemberRole }>({
    initialValues: { email: '', role: 'editor' },
    validate: (values) => fieldErrors(shareWith.body, { ...values, presentation_id: deckId }),
  })
  const invite = useMutation({
    mutationFn: () => call(shareWith, { body: { ...form.values, presentation_id: deckId } }),
    onError: (error) => form.setFieldError('email', errorText(error)),
    onSuccess(reply) {
      if ('invitation' in reply) toast('success', t(reply.mailed ? 'share.mailed' : 'share.sendYourself'))
      form.setFieldValue('email', '')
      return reload()
    },
  })
  return (
    <form noValidate onSubmit={form.onSubmit(() => invite.mutate())}>
      <Text size="sm" c="dimmed" mb="sm">
        {t('share.about')}
      </Text>
      <Group align="flex-start" gap="xs">
        <TextInput
          flex="1 1 14rem"
          aria-label={t('share.email')}
          placeholder={t('share.email')}
          inputMode="email"
          autoCapitalize="none"
          data-autofocus
          {...form.getInputProps('email')}
        />
        <RoleSelect
          label={t('share.role')}
          value={form.values.role}
          onChange={(role) => form.setFieldValue('role', role)}
        />
        <Button type="submit" loading={invite.isPending}>
          {t('share.invite')}
        </Button>
      </Group>
    </form>
  )
}

function MemberRow({ deckId, member, editable }: { deckId: number; member: Member; editable: boolean }) {
  const { t } = useTranslation()
  const { name, email, role, userId } = member
  const change = useMutation({
    mutationFn: (to: MemberRole) => call(shareWith, { body: { presentation_id: deckId, email, role: to } }),
    onSuccess: reload,
  })
  const remove = useMutation({
    mutationFn: () => call(removeMember, { query: { presentation_id: deckId, user_id: userId } }),
    onSuccess: reload,
  })
  return (
    <Group component="li" gap="sm" wrap="nowrap">
      <Avatar name={name} color="accent" visibleFrom="xs" aria-hidden />
      <Stack gap={0} flex={1} miw={0}>
        <Text size="sm" fw={600} truncate>
          {name}
        </Text>
        <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {email}
          {!member.emailVerified && ` · ${t('share.unverified')}`}
        </Text>
      </Stack>
      {editable && role !== 'owner' ? (
        <>
          <RoleSelect
            label={t('share.roleOf', { name })}
            value={change.isPending ? change.variables : role}
            onChange={change.mutate}
          />
          <IconButton
            icon={IconUserMinus}
            label={t('share.remove', { name })}
            loading={remove.isPending}
            onClick={() => remove.mutate()}
          />
        </>
      ) : (
        <Text size="sm" c="dimmed">
          {t(`roles.${role}`)}
        </Text>
      )}
    </Group>
  )
}

export function ShareDialog({
  deckId,
  editable,
  onClose,
}: {
  deckId: number
  /** Undefined until it is known. */
  editable: boolean | undefined
  onClose(): void
}) {
  const { t } = useTranslation()
  const signUpOpen = useCall(serverInfo, {}).data?.signUpOpen
  const list = useCall(listMembers, { query: { presentation_id: deckId } })
  return (
    <Dialog onClose={onClose} title={t('share.title')} size="lg">
      <Stack gap="lg">
        {editable && <InviteForm deckId={deckId} />}
        {editable === false && (
          <Text size="sm" c="dimmed">
            {t('share.ownerOnly')}
          </Text>
        )}
        <Loaded query={list}>
          {({ members, invitations, link }) => (
            <>
              <Stack component="ul" m={0} p={0} gap="sm">
                {members.map((member) => (
                  <MemberRow
                    key={member.userId}
                    deckId={deckId}
                    member={member}
                    editable={editable ?? false}
                  />
                ))}
                {invitations.map((invitation) => (
                  <InvitationRow key={invitation.email} deckId={deckId} invitation={invitation} />
                ))}
              </Stack>
              {invitations.length > 0 && signUpOpen === false && (
                <Text size="xs" c="dimmed">
                  {t('share.signUpClosed')}
                </Text>
              )}
              {members.some(({ role, emailVerified }) => role !== 'owner' && !emailVerified) && (
                <Text size="xs" c="dimmed">
                  {t('share.unverifiedAbout')}
                </Text>
              )}
              <ViewLink deckId={deckId} link={link} editable={editable ?? false} />
            </>
          )}
        </Loaded>
      </Stack>
    </Dialog>
  )
}
