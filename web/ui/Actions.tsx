import type { ReactNode } from 'react'
import classes from './Actions.module.css'

/** A row of buttons. On a phone they fill their lines. */
export const Actions = ({ children }: { children: ReactNode }) => (
  <div className={classes.actions}>{children}</div>
)
