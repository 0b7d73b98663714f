import type { ComponentProps } from 'react'
import { IconButton } from '../../ui/IconButton.tsx'
import classes from './Controls.module.css'

/** An icon in the bar under the slide. */
export function Tool(props: ComponentProps<typeof IconButton>) {
  return <IconButton {...props} className={classes.tool} />
}
