import { Anchor, Box, useComputedColorScheme } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import type { ComponentType } from 'react'
import { useTranslation } from 'react-i18next'
import { DEFAULT_LOOK } from '#schema/design/look.ts'
import type { Question } from '#schema/reports/report.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { Cloud } from '../../../slide-types/cloud/Cloud.tsx'
import { Ratings } from '../../../slide-types/scale/Ratings.tsx'
import { stageStyle } from '../../../ui/stage/colors.ts'
import { Worded } from '../../../ui/Worded.tsx'
import { Bars } from './Bars.tsx'
import { Doughnut } from './Doughnut.tsx'
import classes from './Entries.module.css'
import { PinsChart } from './PinsChart.tsx'

/** Rows that show before "Show more". A question has no more options than this. */
const FIRST_ROWS = 10

type ChartProps = Pick<Question, 'rows' | 'answered' | 'picture'> & {
  /** The rows' texts are the participants', and are never set as formulas. */
  typed: boolean
}

const Counts = ({ rows, answered, typed }: ChartProps) => (
  <Bars
    bars={rows.map((row) => ({
      ...row,
      text: typed ? row.text : <Worded text={row.text} />,
      whole: answered,
    }))}
  />
)

function Places({ rows, answered }: ChartProps) {
  const { t } = useTranslation()
  const bars = rows.map(({ text, count, mistake }) => ({
    text: <Worded text={text} />,
    count,
    whole: answered,
    note: mistake && <Worded text={t('reports.mistake', { text: mistake.text, total: mistake.count })} />,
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
  ratings: ({ rows }) => (
    <Box fz="sm">
      <Ratings rows={rows} />
    </Box>
  ),
  pins: PinsChart,
} satisfies Record<Question['chart'], ComponentType<ChartProps>>

export function QuestionChart({
  question: { type, chart, rows, rowCount, answered, picture },
}: {
  question: Question
}) {
  const { t } = useTranslation()
  const theme = useComputedColorScheme() === 'dark' ? 'indigo' : 'daylight'
  const [isWhole, { toggle }] = useDisclosure()
  const Chart = CHARTS[chart]
  // A cloud has room for all its words, and unfolds into their counts.
  const isCloud = chart === 'cloud'
  // These make one picture of all their rows.
  const isFolded = chart !== 'ratings' && chart !== 'pins' && !isCloud && rows.length > FIRST_ROWS
  const typed = typeOf({ type }).quotesParticipants === true
  const spread = rows[0]?.spread
  return (
    <div style={stageStyle({ ...DEFAULT_LOOK, theme })}>
      <Chart
        rows={isFolded && !isWhole ? (spread ?? rows.slice(0, FIRST_ROWS)) : rows}
        {...{ answered, picture, typed }}
      />
      {isCloud && isWhole && <Counts {...{ rows, answered, picture, typed }} />}
      {isWhole && rowCount > rows.length && (
        <Box fz="sm" c="dimmed" mt="sm">
          {t('reports.firstRows', { shown: rows.length, total: rowCount })}
        </Box>
      )}
      {(isCloud || isFolded) && (
        <Anchor component="button" size="sm" mt="sm" mih={24} aria-expanded={isWhole} onClick={toggle}>
          {t(isWhole ? 'reports.fold' : isCloud ? 'reports.wordCounts' : 'reports.unfold')}
        </Anchor>
      )}
    </div>
  )
}
