import type { ComponentProps } from 'react'
import classes from './BigButton.module.css'

/**
 * The one main action of a phone's screen. A `quiet` one stands beside it. A disabled one can still hold the focus,
 * which would otherwise be lost whenever a press disables it.
 */
export function BigButton({
  quiet,
  disabled,
  onClick,
  ...props
}: ComponentProps<'button'> & { quiet?: boolean }) {
  return (
    <button
      type="button"
      className={classes.button}
      data-quiet={quiet || undefined}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  )
}
