import { Box } from '@mantine/core'
import { IconLock } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Navigate, useLocation } from 'react-router-dom'
import { useUser } from '../../app/guards.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { PageTabs } from '../../ui/PageTabs.tsx'
import { DecksTab } from './DecksTab.tsx'
import { PaymentsTab } from './PaymentsTab.tsx'
import { PromoTab } from './PromoTab.tsx'
import { ServicesTab } from './ServicesTab.tsx'
import { OPERATOR_TABS } from './tabs.ts'
import { UsersTab } from './UsersTab.tsx'

const VIEWS = {
  users: UsersTab,
  promo: PromoTab,
  presentations: DecksTab,
  payments: PaymentsTab,
  services: ServicesTab,
}

export function OperatorPage() {
  const { t } = useTranslation()
  const { pathname } = useLocation()
  const name = OPERATOR_TABS.find((tab) => pathname.includes(tab))
  if (!useUser().operator) return <Notice icon={IconLock} title={t('manage.forbidden')} />
  if (!name) return <Navigate to="/operator/users" replace />
  const Tab = VIEWS[name]
  return (
    <Box maw="62rem">
      <PageHead title={t('menu.operator')} />
      <PageTabs
        label={t('menu.operator')}
        tabs={OPERATOR_TABS.map((tab) => ({ to: `/operator/${tab}`, name: t(`manage.tabs.${tab}`) }))}
      />
      <Tab />
    </Box>
  )
}
