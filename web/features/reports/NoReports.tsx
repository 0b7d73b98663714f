import { Button } from '@mantine/core'
import { IconChartBar } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { Notice } from '../../ui/Notice.tsx'
import { useReportedDeck } from './ReportsPage.tsx'

export function NoReports() {
  const { t } = useTranslation()
  return (
    <Notice icon={IconChartBar} title={t('reports.noneTitle')} text={t('reports.noneText')}>
      {useReportedDeck() === undefined && (
        <Button component={Link} to="/room">
          {t('reports.pickDeck')}
        </Button>
      )}
    </Notice>
  )
}
