import { Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Answer, Question } from '#schema/reports/report.ts'
import classes from '../../../ui/Rows.module.css'
import { Worded } from '../../../ui/Worded.tsx'
import { VerdictMark } from '../Mark.tsx'
import { useFigures } from '../use-figures.ts'

interface LineProps {
  name: ReactNode
  text: ReactNode
  note?: string | undefined
  aside: string
  before?: ReactNode
  after?: ReactNode
}

/** One of `Rows`: who or what, and the words under it. */
export function Line({ name, text, note, aside, before, after }: LineProps) {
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
            <Worded text={note} />
          </Text>
        )}
      </div>
      {after}
    </li>
  )
}

export function AnswerLine({
  answer,
  question,
  ...line
}: Pick<LineProps, 'name' | 'note' | 'after'> & { answer: Answer; question: Question }) {
  const { t } = useTranslation(['app', 'live'])
  const say = useFigures()
  const isTyped = question.typed
  const { verdict, texts, points, elapsedMs, first, hidden } = answer
  // Only an author's words are set as formulas, and a key or an option is one. What was typed stays as it was typed.
  const inWords = (entries: string[]) => (isTyped ? entries.join('\n') : <Worded text={entries.join('\n')} />)
  const aside = [
    hidden && t('entries.hiddenCount', { total: hidden.length }),
    points !== null && t('live:points', { count: points }),
    elapsedMs !== null && say.time(elapsedMs),
  ]
  return (
    <Line
      {...line}
      before={<VerdictMark verdict={verdict} />}
      text={
        <>
          {texts.length > 0
            ? inWords(texts)
            : t(verdict === 'none' ? 'reports.verdicts.none' : 'reports.erasedAnswer')}
          {first && first.length > 0 && (
            <Text span display="block" size="sm" c="dimmed">
              {t('live:vote.first')}: {inWords(first)}
            </Text>
          )}
        </>
      }
      aside={aside.filter(Boolean).join(' · ')}
    />
  )
}
