import { Button, Group, Stack, Text, Title } from '@mantine/core'
import { IconLink, IconLinkOff } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { createShareLink, deactivateShareLink, listMembers } from '#schema/api/sharing.ts'
import { call, refetch } from '../../app/api.ts'
import { CopyField } from '../../ui/CopyField.tsx'

/** The link with which anyone can look through a deck's slides. */
export function ViewLink({
  deckId,
  link,
  editable,
}: {
  deckId: number
  link: string | null
  editable: boolean
}) {
  const { t } = useTranslation()
  const [isOff, setOff] = useState(false)
  const query = { presentation_id: deckId }
  const change = useMutation({
    mutationFn: (): Promise<unknown> =>
      link ? call(deactivateShareLink, { query }) : call(createShareLink, { query }),
    onMutate: () => setOff(link !== null),
    onSuccess: () => refetch(listMembers),
  })
  if (!link && !editable) return null
  return (
    <Stack gap="xs">
      <Title order={3} size="h5">
        {t('share.viewLink')}
      </Title>
      <Text size="sm" c="dimmed" role="status">
        {t(isOff && !link ? 'share.viewLinkOff' : 'share.viewLinkAbout')}
      </Text>
      {link && <CopyField bare label={t('share.viewLink')} value={link} />}
      {editable && (
        <Group>
          <Button
            variant="default"
            size="xs"
            leftSection={link ? <IconLinkOff size={16} /> : <IconLink size={16} />}
            loading={change.isPending}
            onClick={() => change.mutate()}
          >
            {t(link ? 'share.deactivate' : 'share.createLink')}
          </Button>
        </Group>
      )}
    </Stack>
  )
}
