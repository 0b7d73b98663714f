import { Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Answer } from '#schema/reports/report.ts'
import classes from '../../../ui/Rows.module.css'
import { VerdictMark } from '../Mark.tsx'
import { useFigures } from '../use-figures.ts'

interface LineProps {
  name: string
  text: string
  note?: string | undefined
  aside: string
  before?: ReactNode
}

/** One of `Rows`: who or what, and the words under it. */
export function Line({ name, text, note, aside, before }: LineProps) {
  return (
    <li className={classes.row}>
      {before}
      <div className={classes.text}>
        <Group justify="space-between" align="baseline" gap="0 var(--space-3)">
          <Text size="sm" fw={600}>
            {name}
          </Text>
          <Text size="xs" c="dimmed">
            {aside}
          </Text>
        </Group>
        <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
          {text}
        </Text>
        {note && (
          <Text size="sm" c="var(--good)">
            {note}
          </Text>
        )}
      </div>
    </li>
  )
}

export function AnswerLine({ answer, ...line }: Pick<LineProps, 'name' | 'note'> & { answer: Answer }) {
  const { t } = useTranslation(['app', 'live'])
  const say = useFigures()
  const { verdict, texts, points, elapsedMs } = answer
  const aside = [
    points !== null && t('live:points', { count: points }),
    elapsedMs !== null && say.time(elapsedMs),
  ]
  return (
    <Line
      {...line}
      before={<VerdictMark verdict={verdict} />}
      text={texts.join('\n') || t(verdict === 'none' ? 'reports.verdicts.none' : 'reports.erasedAnswer')}
      aside={aside.filter(Boolean).join(' · ')}
    />
  )
}
