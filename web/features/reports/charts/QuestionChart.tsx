import { Anchor, Box, useComputedColorScheme } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import type { ComponentType } from 'react'
import { useTranslation } from 'react-i18next'
import { DEFAULT_LOOK } from '#schema/design/look.ts'
import type { Question } from '#schema/reports/report.ts'
import { Cloud } from '../../../slide-types/cloud/Cloud.tsx'
import { stageStyle } from '../../../ui/stage/colors.ts'
import { Bars } from './Bars.tsx'
import { Doughnut } from './Doughnut.tsx'
import classes from './Entries.module.css'

/** Rows that show before "Show more". A question has no more options than this. */
const FIRST_ROWS = 10

type ChartProps = Pick<Question, 'rows' | 'answered'>

const Counts = ({ rows, answered }: ChartProps) => (
  <Bars bars={rows.map((row) => ({ ...row, whole: answered }))} />
)

function Places({ rows, answered }: ChartProps) {
  const { t } = useTranslation()
  const bars = rows.map(({ text, count, mistake }) => ({
    ...{ text, count, whole: answered },
    note: mistake && t('reports.mistake', { text: mistake.text, total: mistake.count }),
  }))
  return <Bars bars={bars} />
}

const Words = ({ rows }: ChartProps) => (
  <Box display="flex" h={220}>
    <Cloud tally={{ words: rows, distinct: rows.length }} fills />
  </Box>
)

const listed =
  (List: 'ul' | 'ol') =>
  ({ rows }: ChartProps) => (
    <List className={classes.entries}>
      {[...rows.entries()].map(([place, { text }]) => (
        <li key={place}>{text}</li>
      ))}
    </List>
  )

const CHARTS = {
  bars: Counts,
  doughnut: Doughnut,
  places: Places,
  cloud: Words,
  texts: listed('ul'),
  draws: listed('ol'),
} satisfies Record<Question['chart'], ComponentType<ChartProps>>

export function QuestionChart({ question: { chart, rows, rowCount, answered } }: { question: Question }) {
  const { t } = useTranslation()
  const theme = useComputedColorScheme() === 'dark' ? 'indigo' : 'daylight'
  const [isWhole, { toggle }] = useDisclosure()
  const Chart = CHARTS[chart]
  // A cloud has room for all its words, and unfolds into their counts.
  const isCloud = chart === 'cloud'
  return (
    <div style={stageStyle({ ...DEFAULT_LOOK, theme })}>
      <Chart rows={isWhole || isCloud ? rows : rows.slice(0, FIRST_ROWS)} answered={answered} />
      {isCloud && isWhole && <Counts rows={rows} answered={answered} />}
      {isWhole && rowCount > rows.length && (
        <Box fz="sm" c="dimmed" mt="sm">
          {t('reports.firstRows', { shown: rows.length, total: rowCount })}
        </Box>
      )}
      {(isCloud || rows.length > FIRST_ROWS) && (
        <Anchor component="button" size="sm" mt="sm" mih={24} aria-expanded={isWhole} onClick={toggle}>
          {t(isWhole ? 'reports.fold' : isCloud ? 'reports.wordCounts' : 'reports.unfold')}
        </Anchor>
      )}
    </div>
  )
}
