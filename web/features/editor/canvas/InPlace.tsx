import type { ReactNode } from 'react'
import type { Frame } from '#schema/elements/frame.ts'
import classes from './canvas.module.css'

/** Lays DOM over an element, in the element's own coordinates and the slide's own units. */
export function InPlace({
  frame: { x, y, width, height, rotation },
  children,
}: {
  frame: Frame
  children: ReactNode
}) {
  return (
    <div className={classes.inPlace}>
      <div style={{ position: 'absolute', left: x, top: y, width, height, rotate: `${rotation}deg` }}>
        {children}
      </div>
    </div>
  )
}
