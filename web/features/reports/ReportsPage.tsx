import { Button } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { Link, Outlet, useParams } from 'react-router-dom'
import { getPresentation } from '#schema/api/presentations.ts'
import { can } from '#schema/plans/can.ts'
import { useCall } from '../../app/api.ts'
import { Found } from '../../app/FaultPages.tsx'
import { useUser } from '../../app/guards.tsx'
import { PageHead } from '../../ui/PageHead.tsx'
import { PageTabs } from '../../ui/PageTabs.tsx'
import { LaunchButton } from '../launch/LaunchButton.tsx'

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

function DeckReports({ id }: { id: number }) {
  const { t } = useTranslation()
  const deck = useCall(getPresentation, { query: { presentation_id: id } })
  const back = { to: '/reports', label: t('reports.all') }
  return (
    <Found query={deck} missing="deck_not_found" back={back}>
      {({ name, ...access }) => (
        <>
          <PageHead title={name} text={t('reports.ofDeck')} back={back}>
            <Button component={Link} to={`/editor/${id}`} variant="default">
              {t('import.openEditor')}
            </Button>
            {can(access, 'present') && <LaunchButton deck={id} name={name} size="sm" variant="filled" />}
          </PageHead>
          <Tabs path={`/reports/${id}`} />
        </>
      )}
    </Found>
  )
}

/** What the list of reports and the statistics share. */
export function ReportsPage() {
  const { t } = useTranslation()
  const id = useReportedDeck()
  if (id !== undefined) return <DeckReports id={id} />
  return (
    <>
      <PageHead title={t('menu.reports')} />
      <Tabs path="/reports" />
    </>
  )
}
