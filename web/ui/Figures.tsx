import type { ReactNode } from 'react'
import classes from './Figures.module.css'

/** `flush` is for a parent that spaces its own children. */
export const Figures = ({ flush, children }: { flush?: boolean; children: ReactNode }) => (
  <dl className={classes.figures} style={flush ? { margin: 0 } : undefined}>
    {children}
  </dl>
)

export function Figure({ name, value, about }: { name: string; value: ReactNode; about?: string }) {
  return (
    <div className={classes.figure}>
      <dt>{name}</dt>
      <dd className={classes.value}>{value}</dd>
      {about && <dd className={classes.about}>{about}</dd>}
    </div>
  )
}
