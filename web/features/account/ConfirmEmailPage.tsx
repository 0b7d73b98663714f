import { Button } from '@mantine/core'
import { IconLinkOff, IconMailCheck } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import { confirmEmail } from '#schema/api/account.ts'
import { call, useOnce } from '../../app/api.ts'
import { setUser } from '../../app/sign-in-state.ts'
import { errorText } from '../../ui/error-text.ts'
import { Loading } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'

export function ConfirmEmailPage() {
  const { t } = useTranslation()
  const { token = '' } = useParams()
  const { isPending, error } = useOnce(async () => setUser(await call(confirmEmail, { body: { token } })))
  if (isPending) return <Loading />
  return (
    <Notice
      icon={error ? IconLinkOff : IconMailCheck}
      title={error ? errorText(error) : t('account.confirmed')}
    >
      <Button component={Link} to="/account/main" replace>
        {t('account.toProfile')}
      </Button>
    </Notice>
  )
}
