import { columnsOf, writeColumn } from '#schema/slide-types/number/spread.ts'
import { writeTarget } from '#schema/slide-types/number/target.ts'
import { useAnswering } from '../../locales/use-answering.ts'
import { variables } from '../../ui/css-variables.ts'
import { Worded } from '../../ui/Worded.tsx'
import { Tick } from '../question/Bars.tsx'
import waiting from '../question/Waiting.module.css'
import { Waiting } from '../question/Waiting.tsx'
import type { ProjectorProps } from '../views.ts'
import { figure, Measured } from './figures.tsx'
import classes from './number.module.css'

const TARGETS_SHOWN = 4

export function NumberProjector({ view: { unit }, stage, beside }: ProjectorProps<'number'>) {
  const { t } = useAnswering()
  const { key, tally } = stage.results ?? {}
  if (stage.phase === 'question' && !stage.results)
    return (
      <p className={waiting.waiting}>
        <span>
          {t(unit ? 'numeric.promptIn' : 'numeric.prompt')} <Worded text={unit} />
        </span>
      </p>
    )
  if (!key && !tally?.length) return <Waiting stage={stage} />
  const columns = tally?.length ? columnsOf(tally, key ?? []) : []
  const most = Math.max(1, ...[...columns, ...columnsOf(beside ?? [], key ?? [])].map(({ count }) => count))
  const targets = key?.slice(0, TARGETS_SHOWN).map((target) => writeTarget(target, figure))
  return (
    <>
      {targets && (
        <p className={classes.key}>
          <Tick />
          <Measured number={targets.join('; ')} unit={unit} />
        </p>
      )}
      {columns.length > 0 && (
        <ol className={classes.spread}>
          {columns.map(({ low, high, count, target }) => (
            <li
              key={`${low} ${target?.tolerance}`}
              data-right={key ? Boolean(target) : undefined}
              style={variables({ '--share': count / most })}
            >
              <span className={classes.value}>{writeColumn({ low, high, target }, figure)}</span>
              <span className={classes.column}>
                <b>
                  {target && <Tick />}
                  {count}
                </b>
              </span>
            </li>
          ))}
        </ol>
      )}
    </>
  )
}
