import { Avatar, Box, Group, Stack, Text } from '@mantine/core'
import { IconMail, IconUserMinus } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { type Invitation, listMembers, shareWith, withdrawInvitation } from '#schema/api/sharing.ts'
import type { MemberRole } from '#schema/plans/can.ts'
import { call, refetch } from '../../app/api.ts'
import { CopyField } from '../../ui/CopyField.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { RoleSelect } from './RoleSelect.tsx'

export function InvitationRow({ deckId, invitation }: { deckId: number; invitation: Invitation }) {
  const { t } = useTranslation()
  const { id, email, role, link, date_end } = invitation
  const onSuccess = () => refetch(listMembers)
  const change = useMutation({
    mutationFn: (to: MemberRole) => call(shareWith, { body: { presentation_id: deckId, email, role: to } }),
    onSuccess,
  })
  const withdraw = useMutation({
    mutationFn: () => call(withdrawInvitation, { query: { presentation_id: deckId, invitation_id: id } }),
    onSuccess,
  })
  return (
    <Stack component="li" gap={6}>
      <Group gap="sm" wrap="nowrap">
        <Avatar visibleFrom="xs" aria-hidden>
          <IconMail size={20} />
        </Avatar>
        <Stack gap={0} flex={1} miw={0}>
          <Text size="sm" fw={600} truncate>
            {email}
          </Text>
          <Text size="xs" c="dimmed">
            {t('share.invitedUntil', { value: new Date(date_end) })}
          </Text>
        </Stack>
        <RoleSelect
          label={t('share.roleOf', { name: email })}
          value={change.isPending ? change.variables : role}
          onChange={change.mutate}
        />
        <IconButton
          icon={IconUserMinus}
          label={t('share.withdraw', { email })}
          loading={withdraw.isPending}
          onClick={() => withdraw.mutate()}
        />
      </Group>
      <Box pl={{ xs: 50 }}>
        <CopyField bare label={t('share.linkFor', { email })} value={link} />
      </Box>
    </Stack>
  )
}
