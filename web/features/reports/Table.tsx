import { type ReactNode, useLayoutEffect, useRef } from 'react'
import classes from './Table.module.css'

interface TableProps {
  label: string
  /** The cells of the header row. */
  head: ReactNode
  /** It has a narrow column for each of many things. */
  matrix?: boolean
  /** It opens at its last columns. */
  fromEnd?: boolean
  children: ReactNode
}

/** Scrolls sideways under its row headers, where it is wider than the page. */
export function Table({ label, head, matrix, fromEnd, children }: TableProps) {
  const frame = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    if (fromEnd) frame.current?.scrollTo({ left: frame.current.scrollWidth })
  }, [fromEnd])
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <section ref={frame} className={classes.frame} aria-label={label} tabIndex={0}>
      <table className={classes.table} aria-label={label} data-matrix={matrix || undefined}>
        <thead>
          <tr>{head}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  )
}
