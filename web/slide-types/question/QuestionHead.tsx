import type { ReactNode } from 'react'
import { pictureUrl } from '#schema/picture.ts'
import type { Prompt } from '#schema/slide-types/asking.ts'
import { SlideTitle } from '../../ui/stage/FittedSlide.tsx'
import classes from './head.module.css'

interface QuestionHeadProps {
  prompt: Prompt
  /** Results take the room, so the picture is small. */
  compact: boolean
  gauges: [before: ReactNode, after: ReactNode] | null
}

/** The top of a question on the projector. */
export function QuestionHead({ prompt: { title, picture }, compact, gauges }: QuestionHeadProps) {
  const image = picture && <img src={pictureUrl(picture.file)} alt={picture.alt} />
  return (
    <>
      <div className={classes.head}>
        {gauges?.[0]}
        {compact && image}
        <div className={classes.question}>
          <SlideTitle>{title}</SlideTitle>
        </div>
        {gauges?.[1]}
      </div>
      {!compact && image && <div className={classes.picture}>{image}</div>}
    </>
  )
}
