import { useMemo } from 'react'
import { PlayedSlide } from '../../ui/slide/PlayedSlide.tsx'
import type { ProjectorProps } from '../views.ts'
import classes from './content.module.css'
import { linksTo } from './links.ts'

export function ContentProjector({
  view: { elements },
  stage: { look, links },
  show,
}: ProjectorProps<'content'>) {
  const scene = useMemo(() => ({ look, elements }), [look, elements])
  return (
    <div className={classes.screen}>
      <div className={classes.slide}>
        <PlayedSlide scene={scene} toSlide={linksTo(links, show)} />
      </div>
    </div>
  )
}
