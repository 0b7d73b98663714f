import type { ReactNode } from 'react'
import classes from './Figures.module.css'

export const Figures = ({ children }: { children: ReactNode }) => (
  <dl className={classes.figures}>{children}</dl>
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
