import { Stack, Switch } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { FormError } from '../../../ui/FormError.tsx'
import { type ReportProps, runOf } from '../dashboard/report.ts'
import { Panel } from '../Panel.tsx'
import { RepairList } from './RepairList.tsx'
import { useRepair } from './use-repair.ts'

export function GradingPanel({ report }: ReportProps) {
  const { t } = useTranslation()
  const repairing = useRepair(runOf(report))
  const { summary, repairs } = report
  return (
    <Panel title={t('grading.title')} about={t(repairs.length > 0 ? 'grading.changed' : 'grading.unchanged')}>
      <Stack gap="sm">
        {repairs.length > 0 && <RepairList repairs={repairs} />}
        <Switch
          label={t('deckSettings.switches.byAccuracy.name')}
          description={t('deckSettings.switches.byAccuracy.about')}
          checked={summary.byAccuracy}
          onChange={({ currentTarget }) =>
            repairing.mutate({ kind: 'ranking', byAccuracy: currentTarget.checked })
          }
        />
        <FormError error={repairing.error} />
      </Stack>
    </Panel>
  )
}
