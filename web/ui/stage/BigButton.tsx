import type { ComponentProps } from 'react'
import classes from './BigButton.module.css'

/** The one main action of a phone's screen. */
export function BigButton(props: ComponentProps<'button'>) {
  return <button type="button" className={classes.button} {...props} />
}
