import { Button } from '@mantine/core'
import { IconLinkOff } from '@tabler/icons-react'
import { useQuery } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link, Navigate, useParams } from 'react-router-dom'
import { hasCode } from '#schema/api/errors.ts'
import { acceptInvitation } from '#schema/api/sharing.ts'
import { call } from '../../app/api.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'

/** Takes the role that a link offers, and opens the deck. Accepting twice does no harm. */
export function InvitationPage() {
  const { t } = useTranslation()
  const { token = '' } = useParams()
  const query = useQuery({
    queryKey: [acceptInvitation.path, token],
    queryFn: () => call(acceptInvitation, { body: { token } }),
    gcTime: 0,
  })
  if (hasCode(query.error, 'link_invalid')) {
    return (
      <Notice icon={IconLinkOff} title={t('errors.link_invalid')} text={t('share.askAgain')}>
        <Button component={Link} to="/library" variant="default">
          {t('editor.back')}
        </Button>
      </Notice>
    )
  }
  return (
    <Loaded query={query}>
      {({ presentationId }) => <Navigate to={`/editor/${presentationId}`} replace />}
    </Loaded>
  )
}
