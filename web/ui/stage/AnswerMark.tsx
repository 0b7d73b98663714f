import { answerMark } from '#schema/design/answers.ts'
import { POLYGONS } from '#schema/elements/shape/polygons.ts'
import classes from './AnswerMark.module.css'

/** An option's shape and letter, so that nobody has to tell options apart by colour. */
export function AnswerMark({ index }: { index: number }) {
  const { outline, letter } = answerMark(index)
  return (
    <span className={classes.mark}>
      <svg viewBox="0 0 1 1" aria-hidden="true">
        <polygon points={POLYGONS[outline].join(' ')} />
      </svg>
      {letter}
    </span>
  )
}
