import { variables } from '../../../ui/css-variables.ts'
import classes from './Columns.module.css'

interface ColumnsProps {
  label: string
  columns: readonly { name: string; value: number; text: string; title?: string }[]
  /** The value of a full column. The largest by default. */
  top?: number
}

/** Where there is no room for all of them, the last ones show first. */
export function Columns({
  label,
  columns,
  top = Math.max(1, ...columns.map(({ value }) => value)),
}: ColumnsProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <figure className={classes.frame} aria-label={label} tabIndex={0}>
      <dl className={classes.columns}>
        {[...columns.entries()].map(([place, { name, value, text, title }]) => (
          <div
            key={place}
            className={classes.column}
            title={title}
            style={variables({ '--share': value / top })}
          >
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </figure>
  )
}
