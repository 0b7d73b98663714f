import { type FormEvent, useId, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { nameOf, pointsOf, ratingRows } from '#schema/slide-types/scale/ratings.ts'
import { useAnswering } from '../../locales/use-answering.ts'
import { variables } from '../../ui/css-variables.ts'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { answerColors } from '../../ui/stage/colors.ts'
import { Worded } from '../../ui/Worded.tsx'
import shared from '../question/phone.module.css'
import type { ControlsProps, PhoneViews } from '../views.ts'
import { EndNames, Ratings } from './Ratings.tsx'
import classes from './scale.module.css'

/** More than this are too narrow for a finger, and take two rows. */
const IN_A_ROW = 7

function Controls({ view, busy, draft, onAnswer, onDraft }: ControlsProps<'scale'>) {
  const { t: live } = useTranslation('live')
  const { t } = useAnswering()
  const [ratings, setRatings] = useState(draft ?? view.statements.map(() => null))
  const [points, id] = [pointsOf(view), useId()]
  const [rated, total] = [ratings.filter((each) => each !== null).length, ratings.length]

  function rate(statement: number, point: number): void {
    const next = ratings.map((each, at) => (at === statement ? point : each))
    setRatings(next)
    onDraft(next)
  }
  function submit(event: FormEvent): void {
    event.preventDefault()
    if (rated === total && !busy) void onAnswer(ratings)
  }
  const across = points.length > IN_A_ROW ? Math.ceil(points.length / 2) : points.length
  return (
    <form className={classes.form} style={variables({ '--across': across })} onSubmit={submit}>
      {[...view.statements.entries()].map(([statement, text]) => (
        <fieldset
          key={statement}
          style={answerColors(statement)}
          aria-label={text ? undefined : live('yourAnswer')}
        >
          {text && (
            <legend>
              <Worded text={text} />
            </legend>
          )}
          <div className={classes.choices}>
            {points.map((point) => (
              <label key={point}>
                <input
                  type="radio"
                  name={`${id}-${statement}`}
                  aria-label={nameOf(view, point)}
                  checked={ratings[statement] === point}
                  onChange={() => rate(statement, point)}
                />
                <span aria-hidden>{point}</span>
              </label>
            ))}
          </div>
          <EndNames names={points.map((point) => nameOf(view, point))} />
        </fieldset>
      ))}
      {/* Until it is ready, it would only cover statements. */}
      <div className={rated === total ? shared.send : undefined}>
        <BigButton type="submit" disabled={rated < total}>
          {rated < total && total > 1 ? t('rating.rated', { rated, total }) : live('send')}
        </BigButton>
      </div>
    </form>
  )
}

export const scalePhone: PhoneViews<'scale'> = {
  Controls,
  Answer: ({ view, value }) =>
    [...view.statements.entries()].map(([statement, text]) => (
      <p key={statement} className={shared.pick} data-plain>
        {text && (
          <span className={shared.text}>
            <Worded text={text} />
          </span>
        )}
        <b className={classes.given}>
          {value[statement] ?? '—'} / {view.to}
        </b>
      </p>
    )),
  Tally: ({ view, tally }) => <Ratings rows={ratingRows(view, tally)} />,
}
