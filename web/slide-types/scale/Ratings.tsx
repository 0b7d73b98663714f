import type { ChartRow } from '#schema/slide-types/chart.ts'
import { statementsIn } from '#schema/slide-types/scale/ratings.ts'
import { useAnswering } from '../../locales/use-answering.ts'
import { variables } from '../../ui/css-variables.ts'
import { seriesColors } from '../../ui/stage/colors.ts'
import { Worded } from '../../ui/Worded.tsx'
import classes from './Ratings.module.css'

/** What the two ends are called, if either is more than its number. */
export function EndNames({ names }: { names: readonly string[] }) {
  const [low = '', high = ''] = [names[0], names.at(-1)].map((name = '') => (/^\d+$/.test(name) ? '' : name))
  if (!low && !high) return null
  return (
    <p className={classes.ends}>
      <span>
        <Worded text={low} />
      </span>
      <span>
        <Worded text={high} />
      </span>
    </p>
  )
}

/** Each statement's average, and a column for each point. It is sized by the text around it. */
export function Ratings({
  rows,
  beside,
  projected,
}: {
  rows: readonly ChartRow[]
  /** Those in the slide's other half. */
  beside?: readonly ChartRow[]
  projected?: boolean
}) {
  const { t, i18n } = useAnswering()
  const statements = statementsIn(rows)
  const isMany = statements.length > 3
  const most = Math.max(
    1,
    ...[...statements, ...statementsIn(beside ?? [])].flatMap(({ points }) =>
      points.map(({ count }) => count),
    ),
  )
  const tenths = new Intl.NumberFormat(i18n.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 })
  return (
    <div
      className={classes.ratings}
      style={variables({ '--rows': statements.length })}
      data-wide={(projected && (isMany || !beside)) || undefined}
      data-many={isMany || undefined}
      data-alone={statements.length === 1 || undefined}
    >
      {[...statements.entries()].map(([index, { text, mean, points }]) => (
        <div key={index} className={classes.statement} style={seriesColors(index)} data-statement>
          <p className={classes.text}>
            <Worded text={text} />
          </p>
          <p className={classes.mean}>
            {typeof mean === 'number' && (
              <>
                <small>{t('rating.mean')}</small> <b>{tenths.format(mean)}</b>
              </>
            )}
          </p>
          <div className={classes.points}>
            {points.map(({ rating = 0, count }) => (
              <div
                key={rating}
                role="img"
                aria-label={t('rating.point', { point: rating, total: count })}
                style={variables({ '--share': count / most })}
              >
                <span className={classes.count}>{count || ''}</span>
                <span className={classes.column} />
                <span className={classes.point}>{rating}</span>
              </div>
            ))}
          </div>
        </div>
      ))}
      <EndNames names={statements[0]?.points.map(({ text }) => text) ?? []} />
    </div>
  )
}
