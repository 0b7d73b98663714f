import { useMemo } from 'react'
import { PlayedSlide } from '../../ui/slide/PlayedSlide.tsx'
import type { ProjectorProps } from '../views.ts'
import classes from './content.module.css'

export function ContentProjector({
  view: { elements },
  stage: { look, links },
  show,
}: ProjectorProps<'content'>) {
  const scene = useMemo(() => ({ look, elements }), [look, elements])
  const toSlide = (slideId: string) => {
    const position = links[slideId]
    return position === undefined ? undefined : () => show(position)
  }
  return (
    <div className={classes.screen}>
      <div className={classes.slide}>
        <PlayedSlide scene={scene} toSlide={toSlide} />
      </div>
    </div>
  )
}
