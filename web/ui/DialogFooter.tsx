import type { ReactNode } from 'react'
import classes from './DialogFooter.module.css'

/** A dialog's last row of buttons. However long the dialog is, they stay in sight, unless it has `data-read-first`. */
export const DialogFooter = ({ children }: { children: ReactNode }) => (
  <div className={classes.footer}>{children}</div>
)
