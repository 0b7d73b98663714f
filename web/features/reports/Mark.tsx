import { Group, Text } from '@mantine/core'
import { IconCheck, IconCircleHalf2, IconMinus, IconPointFilled, IconX } from '@tabler/icons-react'
import type { ComponentProps } from 'react'
import { useTranslation } from 'react-i18next'
import { VERDICTS, type Verdict } from '#schema/reports/report.ts'
import classes from './Mark.module.css'

const ICONS = {
  right: IconCheck,
  partly: IconCircleHalf2,
  wrong: IconX,
  given: IconPointFilled,
  none: IconMinus,
} satisfies Record<Verdict, unknown>

/** A few signs on a verdict's colour. */
export const Mark = ({ tone, ...props }: ComponentProps<'span'> & { tone: Verdict }) => (
  <span className={classes.mark} data-tone={tone} {...props} />
)

export const toneOf = (share: number): Verdict =>
  share >= 0.75 ? 'right' : share >= 0.5 ? 'partly' : 'wrong'

export function VerdictMark({ verdict, name: given }: { verdict: Verdict; name?: string }) {
  const { t } = useTranslation()
  const [Glyph, name] = [ICONS[verdict], given ?? t(`reports.verdicts.${verdict}`)]
  return (
    <Mark tone={verdict} role="img" aria-label={name} title={name}>
      <Glyph size={16} stroke={2.5} />
    </Mark>
  )
}

export function VerdictLegend() {
  const { t } = useTranslation()
  return (
    <Group gap="md" mt="sm" style={{ rowGap: 'var(--space-2)' }} aria-hidden>
      {VERDICTS.map((verdict) => (
        <Group key={verdict} gap={6}>
          <VerdictMark verdict={verdict} />
          <Text size="xs" c="dimmed">
            {t(`reports.verdicts.${verdict}`)}
          </Text>
        </Group>
      ))}
    </Group>
  )
}
