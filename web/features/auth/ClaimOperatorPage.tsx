import { Button } from '@mantine/core'
import { IconKey } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import { claimOperator } from '#schema/api/auth.ts'
import { call, SHOWN_IN_FORM } from '../../app/api.ts'
import { useUser } from '../../app/guards.tsx'
import { setUser } from '../../app/sign-in-state.ts'
import { errorText } from '../../ui/error-text.ts'
import { Notice } from '../../ui/Notice.tsx'
import { usePageTitle } from '../../ui/use-page-title.ts'

export function ClaimOperatorPage() {
  const { t } = useTranslation()
  const { token = '' } = useParams()
  const { operator, email } = useUser()
  const claim = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: () => call(claimOperator, { body: { token } }),
    onSuccess: setUser,
  })
  const title = t(operator ? 'operator.done' : 'operator.title')
  usePageTitle(title)
  return (
    <Notice
      page
      icon={IconKey}
      title={title}
      text={claim.error ? errorText(claim.error) : operator ? undefined : t('operator.text', { email })}
    >
      {!operator && (
        <Button loading={claim.isPending} onClick={() => claim.mutate()}>
          {t('operator.action')}
        </Button>
      )}
      {operator && (
        <Button component={Link} to="/operator/users" variant="default">
          {t('menu.operator')}
        </Button>
      )}
      <Button component={Link} to="/" variant={operator ? 'filled' : 'default'}>
        {t('toHome')}
      </Button>
    </Notice>
  )
}
