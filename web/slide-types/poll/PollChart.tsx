import { useTranslation } from 'react-i18next'
import { sum } from '#schema/arithmetic.ts'
import { answerMark } from '#schema/design/answers.ts'
import { pictureUrl } from '#schema/picture.ts'
import { variables } from '../../ui/css-variables.ts'
import { AnswerMark } from '../../ui/stage/AnswerMark.tsx'
import { seriesColors } from '../../ui/stage/colors.ts'
import { Worded } from '../../ui/Worded.tsx'
import { ChoiceBars } from '../choice/ChoiceBars.tsx'
import bars from '../question/Bars.module.css'
import { listLayout } from '../question/tiles.ts'
import type { TallyProps } from '../views.ts'
import classes from './PollChart.module.css'

const RADIUS = 38
/** A thinner slice has no room for its letter. */
const LETTERED_SHARE = 0.04

function Doughnut({ view: { options }, tally }: TallyProps<'poll'>) {
  const { t } = useTranslation('live')
  const whole = Math.max(1, sum(tally))
  const slices = options.map((option, index) => {
    const count = tally[index] ?? 0
    return { ...option, index, count, share: count / whole, start: sum(tally.slice(0, index)) / whole }
  })
  return (
    <div className={classes.doughnut}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle className={classes.track} r={RADIUS} />
        {slices.map(({ id, index, share, start }) => {
          const middle = (start + share / 2) * 2 * Math.PI
          return (
            <g
              key={id}
              style={{ ...seriesColors(index), ...variables({ '--share': share, '--start': start }) }}
            >
              <circle className={classes.slice} r={RADIUS} pathLength={1} />
              {share >= LETTERED_SHARE && (
                <text className={classes.letter} x={RADIUS * Math.sin(middle)} y={-RADIUS * Math.cos(middle)}>
                  {answerMark(index).letter}
                </text>
              )}
            </g>
          )
        })}
      </svg>
      <ul className={classes.legend} {...listLayout(options)}>
        {slices.map(({ id, index, text, picture, count, share }) => (
          <li key={id} style={seriesColors(index)}>
            <span className={bars.badge}>
              <AnswerMark index={index} />
            </span>
            <span className={bars.label}>
              {picture && <img src={pictureUrl(picture, 'small')} alt="" />}
              <Worded text={text} />
            </span>
            <small>{count}</small>
            <b>{t('percent', { value: share })}</b>
          </li>
        ))}
      </ul>
    </div>
  )
}

export function PollChart(props: TallyProps<'poll'>) {
  return props.view.chart === 'doughnut' ? <Doughnut {...props} /> : <ChoiceBars {...props} />
}
