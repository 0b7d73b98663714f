import { useTranslation } from 'react-i18next'
import { Outlet, useParams } from 'react-router-dom'
import { useUser } from '../../app/guards.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { PageTabs } from '../../ui/PageTabs.tsx'
import { DeckPage } from '../library/DeckPage.tsx'

/** Nothing on the pages that are about all presentations. */
export function useReportedDeck(): number | undefined {
  const { presentationId } = useParams()
  return presentationId === undefined ? undefined : Number(presentationId)
}

function Tabs({ path }: { path: string }) {
  const { t } = useTranslation()
  const tabs = [
    { to: path, name: t('menu.sessions') },
    { to: `${path}/statistics`, name: t('reports.statistics') },
  ]
  return (
    <>
      <PageTabs label={t('menu.reports')} tabs={tabs} />
      <Outlet context={useUser()} />
    </>
  )
}

/** What the list of reports and the statistics share. */
export function ReportsPage() {
  const { t } = useTranslation()
  const id = useReportedDeck()
  if (id !== undefined)
    return (
      <DeckPage id={id} text={t('reports.ofDeck')} back={{ to: '/reports', label: t('reports.all') }}>
        <Tabs path={`/reports/${id}`} />
      </DeckPage>
    )
  return (
    <>
      <PageHead title={t('menu.reports')} />
      <Tabs path="/reports" />
    </>
  )
}
