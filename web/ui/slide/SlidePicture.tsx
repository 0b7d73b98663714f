import { useIntersection } from '@mantine/hooks'
import type { ComponentProps } from 'react'
import { THEMES } from '#schema/design/themes.ts'
import { SlideCanvas } from './SlideCanvas.tsx'
import classes from './slide.module.css'

/** A slide's still picture. It has a canvas only while it is on screen, however long the list. */
export function SlidePicture(props: ComponentProps<typeof SlideCanvas>) {
  const { ref, entry } = useIntersection({ rootMargin: '200px' })
  const { background } = THEMES[props.scene.look.theme].colors
  return (
    <span ref={ref} className={classes.picture} style={{ background }} aria-hidden>
      {entry?.isIntersecting && <SlideCanvas lazy {...props} />}
    </span>
  )
}
