import { Box, Stack } from '@mantine/core'
import type { ComponentType } from 'react'
import { useTranslation } from 'react-i18next'
import { Navigate, useParams } from 'react-router-dom'
import { getAccount } from '#schema/api/account.ts'
import { useCall } from '../../app/api.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { PageTabs } from '../../ui/PageTabs.tsx'
import type { Account } from './account.ts'
import { GeneralTab } from './GeneralTab.tsx'
import { NotificationsTab } from './NotificationsTab.tsx'
import { PasswordTab } from './PasswordTab.tsx'

const TABS = { main: GeneralTab, password: PasswordTab, notifications: NotificationsTab } satisfies Record<
  string,
  ComponentType<Account>
>
const NAMES = Object.keys(TABS) as (keyof typeof TABS)[]

export function AccountPage() {
  const { t } = useTranslation()
  const asked = useParams().tab
  const query = useCall(getAccount, {})
  const name = NAMES.find((each) => each === asked)
  if (!name) return <Navigate to="/account/main" replace />
  const Tab = TABS[name]
  return (
    <Box maw="44rem">
      <PageHead title={t('menu.account')} />
      <PageTabs
        label={t('menu.account')}
        tabs={[
          ...NAMES.map((each) => ({ to: `/account/${each}`, name: t(`account.tabs.${each}`) })),
          { to: '/payments/info', name: t('account.tabs.plan') },
          { to: '/payments/tokens', name: t('account.tabs.tokens') },
        ]}
      />
      <Stack>
        <Loaded query={query}>{(account) => <Tab {...account} />}</Loaded>
      </Stack>
    </Box>
  )
}
