import type { ComponentProps } from 'react'
import classes from './BigButton.module.css'

/** The one main action of a phone's screen. A `quiet` one stands beside it. */
export function BigButton({ quiet, ...props }: ComponentProps<'button'> & { quiet?: boolean }) {
  return <button type="button" className={classes.button} data-quiet={quiet || undefined} {...props} />
}
