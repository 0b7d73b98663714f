import { SimpleGrid, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import type { Question } from '#schema/reports/report.ts'
import { QuestionChart } from '../charts/QuestionChart.tsx'
import { useFigures } from '../use-figures.ts'

/** A question's chart, or both of them if it was asked twice. */
export function Votes({ question }: { question: Question }) {
  const { t } = useTranslation(['app', 'live'])
  const say = useFigures()
  if (!question.first) return <QuestionChart question={question} />
  const votes = [
    ['first', { ...question, ...question.first }],
    ['second', question],
  ] as const
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xl">
      {votes.map(([name, vote]) => (
        <section key={name} aria-label={t(`live:vote.${name}`)} style={{ minWidth: 0 }}>
          <Text size="sm" fw={600} mb="xs">
            {t(`live:vote.${name}`)}
            {vote.accuracy !== null && (
              <Text span display="block" size="xs" c="dimmed">
                {t('reports.rightShare', { share: say.percent(vote.accuracy) })}
              </Text>
            )}
          </Text>
          <QuestionChart question={vote} />
        </section>
      ))}
    </SimpleGrid>
  )
}
