import { Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import type { Repair } from '#schema/reports/report.ts'
import { Worded } from '../../../ui/Worded.tsx'

/** What was changed in the grading, the oldest first. */
export function RepairList({ repairs }: { repairs: readonly Repair[] }) {
  const { t } = useTranslation()
  return (
    <ul aria-label={t('grading.changes')} style={{ margin: 0, paddingLeft: '1.2em' }}>
      {[...repairs.entries()].map(([place, { kind, at, position, before, after, answers }]) => (
        <li key={place}>
          <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
            <Worded
              text={t(`grading.made.${kind}`, {
                number: (position ?? 0) + 1,
                before: before ?? '—',
                after: after ?? '—',
              })}
            />
          </Text>
          <Text size="xs" c="dimmed" mb={6}>
            {t('dateTime', { value: new Date(at) })}
            {answers !== null && ` · ${t('grading.affected', { total: answers })}`}
          </Text>
        </li>
      ))}
    </ul>
  )
}
