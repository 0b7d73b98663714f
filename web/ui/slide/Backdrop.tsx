import { useMemo } from 'react'
import type { Look } from '#schema/design/look.ts'
import { SlideCanvas } from './SlideCanvas.tsx'
import classes from './slide.module.css'

/** A slide's background and logo, behind a slide that is made of DOM. Its parent has to isolate. */
export function Backdrop({ theme, logo, background }: Omit<Look, 'answers'>) {
  const scene = useMemo(
    () => ({ look: { theme, logo, background, answers: 'default' as const }, elements: [] }),
    [theme, logo, background],
  )
  return (
    <div className={classes.backdrop}>
      <SlideCanvas scene={scene} />
    </div>
  )
}
