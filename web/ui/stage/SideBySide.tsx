import type { ReactNode } from 'react'
import classes from './SideBySide.module.css'

/** Two halves of a slide, each under its title. On a screen that stands upright they are one above the other. */
export function SideBySide({
  titles,
  children,
}: {
  titles: [string, string]
  children: [ReactNode, ReactNode]
}) {
  return (
    <div className={classes.halves}>
      {titles.map((title, side) => (
        <section key={title} className={classes.half} aria-label={title}>
          <h2>{title}</h2>
          {children[side]}
        </section>
      ))}
    </div>
  )
}
