import { SegmentedControl } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { PERIODS, type Period } from '#schema/plans/tariffs.ts'

export function PeriodChoice({ value, onChange }: { value: Period; onChange(months: Period): void }) {
  const { t } = useTranslation()
  return (
    <SegmentedControl
      aria-label={t('payments.period')}
      fullWidth
      maw="28rem"
      color="accent"
      bg="var(--mantine-color-body)"
      bd="1px solid var(--line)"
      styles={{ label: { paddingInline: 4, fontSize: 'clamp(0.75rem, 3.4vw, 0.875rem)' } }}
      value={String(value)}
      data={PERIODS.map((months) => ({ value: String(months), label: t(`payments.periods.m${months}`) }))}
      onChange={(chosen) => onChange(PERIODS.find((months) => String(months) === chosen) ?? value)}
    />
  )
}
