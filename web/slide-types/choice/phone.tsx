import { useState } from 'react'
import { pictureUrl } from '#schema/picture.ts'
import type { ChoiceView } from '#schema/slide-types/choice/rules.ts'
import { useSpoken } from '../../locales/use-spoken.ts'
import { AnswerMark } from '../../ui/stage/AnswerMark.tsx'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { answerColors } from '../../ui/stage/colors.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import { Worded } from '../../ui/Worded.tsx'
import { KeyMark } from '../question/KeyMark.tsx'
import classes from '../question/phone.module.css'
import { listLayout } from '../question/tiles.ts'
import type { ChoiceKind, ControlsProps } from '../views.ts'

function Face({
  option: { text, picture },
  index,
}: {
  option: ChoiceView['options'][number]
  index: number
}) {
  const { t } = useSpoken()
  return (
    <>
      <AnswerMark index={index} />
      {picture && <img src={pictureUrl(picture, 'small')} alt={text ? '' : t('spoken:picture')} />}
      <span className={classes.text}>
        <Worded text={text} />
      </span>
    </>
  )
}

function Controls({ view, draft, onAnswer, onDraft }: ControlsProps<ChoiceKind>) {
  const { t } = useSpoken()
  const { options, multiple } = view
  const [picks, setPicks] = useState(draft ?? [])
  const manyShort =
    options.length > 4 && options.every(({ text, picture }) => !picture && text.length <= (multiple ? 4 : 8))
  const hint = t(!multiple ? 'spoken:pickOne' : 'chart' in view ? 'pickAny' : 'pickSeveral')
  function toggle(id: string): void {
    const next = picks.includes(id) ? picks.filter((pick) => pick !== id) : [...picks, id]
    setPicks(next)
    onDraft(next.length > 0 ? next : null)
  }
  return (
    <>
      {multiple && (
        <p className={classes.hint} aria-hidden>
          {hint}
        </p>
      )}
      <fieldset
        className={classes.options}
        aria-label={hint}
        {...listLayout(options)}
        data-many-short={manyShort || undefined}
      >
        {options.map((option, index) => (
          <button
            key={option.id}
            type="button"
            className={classes.option}
            style={answerColors(index)}
            aria-pressed={multiple ? picks.includes(option.id) : undefined}
            onClick={() => (multiple ? toggle(option.id) : onAnswer([option.id]))}
          >
            <Face option={option} index={index} />
            {multiple && (
              <span className={classes.box}>{picks.includes(option.id) && <Glyph name="check" />}</span>
            )}
          </button>
        ))}
      </fieldset>
      {multiple && (
        <div className={classes.send}>
          <BigButton disabled={picks.length === 0} onClick={() => onAnswer(picks)}>
            {t('send')}
            {picks.length > 0 && ` (${picks.length})`}
          </BigButton>
        </div>
      )}
    </>
  )
}

/** With the key known, a mark says what a red or a green tile does not. */
function Picks({ view, value, right }: { view: ChoiceView; value: string[]; right?: string[] | null }) {
  return view.options.map(
    (option, index) =>
      value.includes(option.id) && (
        <p key={option.id} className={classes.pick} style={answerColors(index)}>
          <Face option={option} index={index} />
          {right && <KeyMark right={right.includes(option.id)} />}
        </p>
      ),
  )
}

const Key = ({ view, value }: { view: ChoiceView; value: string[] }) => (
  <Picks {...{ view, value }} right={value} />
)

export const picking = { Controls, Answer: Picks }
export const choicePhone = { ...picking, Key }
