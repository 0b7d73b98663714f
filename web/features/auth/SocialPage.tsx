// `/login/vk` and `/login/yandex`: the way out to a provider, and the way back. The provider knows one address
// to return to, so joining an identity to an account comes back here as well.
import { Button } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { Link, useNavigate } from 'react-router-dom'
import { z } from 'zod'
import { ApiError } from '#schema/api/errors.ts'
import { linkSocial, type Provider, SOCIAL_SIGN_INS, startSocialSignIn } from '#schema/api/social.ts'
import { call, useOnce } from '../../app/api.ts'
import { storedCampaign } from '../../app/Campaign.tsx'
import { useCheckedUser } from '../../app/guards.tsx'
import { setSignIn } from '../../app/sign-in-state.ts'
import { currentLanguage } from '../../locales/i18n.ts'
import { errorText } from '../../ui/error-text.ts'
import { Loading } from '../../ui/Loaded.tsx'
import { toast } from '../../ui/toast.ts'
import { AuthCard } from './AuthCard.tsx'
import { rememberDestination, takeDestination } from './destination.ts'

/** VK sometimes packs the parameters into one, as JSON. */
function returnedValues(): Record<string, unknown> {
  const query = Object.fromEntries(new URLSearchParams(location.search))
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(query.payload ?? ''))
  } catch {
    return query
  }
}

function Trip({ provider, signedIn }: { provider: Provider; signedIn: boolean }) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const { error } = useOnce(async () => {
    const [returned, language] = [returnedValues(), currentLanguage()]
    if (returned.error)
      throw new ApiError(returned.error === 'access_denied' ? 'social_declined' : 'social_failed')
    if (!returned.code) {
      if (signedIn) return navigate('/', { replace: true })
      rememberDestination(location.search)
      return location.replace((await call(startSocialSignIn, { body: { provider, language } })).url)
    }
    const callback = linkSocial.body.safeParse({ ...returned, provider }).data
    if (!callback) throw new ApiError('social_expired')
    if (signedIn) {
      await call(linkSocial, { body: callback })
      toast('success', t('social.connected'))
      return navigate('/account/main', { replace: true })
    }
    setSignIn(await call(SOCIAL_SIGN_INS[provider], { body: { ...callback, ...storedCampaign(), language } }))
    return navigate(`/login${takeDestination()}`, { replace: true })
  })
  if (!error) return <Loading page />
  return (
    <AuthCard title={t(signedIn ? 'social.linkFailed' : 'social.failed')} text={errorText(error)}>
      <Button component={Link} to={signedIn ? '/account/main' : '/login'} replace size="md">
        {t(signedIn ? 'account.toProfile' : 'recovery.toSignIn')}
      </Button>
    </AuthCard>
  )
}

export function SocialPage({ provider }: { provider: Provider }) {
  const user = useCheckedUser()
  return user === undefined ? <Loading page /> : <Trip provider={provider} signedIn={user !== null} />
}
