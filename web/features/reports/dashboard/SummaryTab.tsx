import { SimpleGrid, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { Link, useSearchParams } from 'react-router-dom'
import { bandName, hardestOf } from '#schema/reports/report.ts'
import { Figure, Figures } from '../../../ui/Figures.tsx'
import { Worded } from '../../../ui/Worded.tsx'
import { Bars } from '../charts/Bars.tsx'
import { Columns } from '../charts/Columns.tsx'
import { GradingPanel } from '../grading/GradingPanel.tsx'
import { Panel } from '../Panel.tsx'
import { useFigures } from '../use-figures.ts'
import { QuestionsTab } from './QuestionsTab.tsx'
import { type ReportProps, useQuestionName } from './report.ts'
import { TeamsPanel } from './TeamsPanel.tsx'

function Hardest({ report }: ReportProps) {
  const { t } = useTranslation()
  const nameOf = useQuestionName()
  const params = Object.fromEntries(useSearchParams()[0])
  const bars = hardestOf(report.questions).map((question) => ({
    text: (
      <Link to={`?${new URLSearchParams({ ...params, slide: String(question.position + 1) })}`} replace>
        <Worded text={nameOf(question)} />
      </Link>
    ),
    count: question.right,
    whole: question.answered,
  }))
  return (
    <Panel title={t('reports.hardest')} about={t('reports.hardestAbout')}>
      {bars.length > 0 ? <Bars bars={bars} /> : <Text size="sm">{t('reports.noMistakes')}</Text>}
    </Panel>
  )
}

export function SummaryTab({ report }: ReportProps) {
  const { t } = useTranslation()
  const say = useFigures()
  const { participants, completed, completion, accuracy, result, averageMs, durationMs, spread } =
    report.summary
  const columns = spread.map((value, at) => ({
    name: bandName(at, spread.length),
    value,
    text: say.number(value),
  }))
  return (
    <>
      <Figures>
        <Figure
          name={t('reports.participants')}
          value={say.number(participants)}
          about={t('reports.completed', { total: completed })}
        />
        <Figure
          name={t('reports.completion')}
          value={say.percent(completion)}
          about={t('reports.completionAbout')}
        />
        {accuracy !== null && (
          <>
            <Figure
              name={t('reports.accuracy')}
              value={say.percent(accuracy)}
              about={t('reports.accuracyAbout')}
            />
            <Figure
              name={t('reports.result')}
              value={say.percent(result)}
              about={t('reports.averageResultAbout')}
            />
          </>
        )}
        <Figure name={t('reports.answerTime')} value={say.time(averageMs)} about={t('reports.onAverage')} />
        <Figure
          name={t('reports.duration')}
          value={say.time(durationMs)}
          about={t('reports.durationAbout')}
        />
      </Figures>
      {accuracy === null ? (
        // Nothing was graded, so the answers themselves are the summary.
        <QuestionsTab report={report} />
      ) : (
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          <Panel title={t('reports.spread')} about={t('reports.spreadAbout')}>
            <Columns label={t('reports.spread')} columns={columns} />
          </Panel>
          <Hardest report={report} />
        </SimpleGrid>
      )}
      <SimpleGrid cols={{ base: 1, md: 2 }} mt="md">
        {report.teams.length > 0 && <TeamsPanel report={report} />}
        {(accuracy !== null || report.repairs.length > 0) && <GradingPanel report={report} />}
      </SimpleGrid>
    </>
  )
}
