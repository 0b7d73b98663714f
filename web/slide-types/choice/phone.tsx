import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { ChoiceView } from '#schema/slide-types/choice/rules.ts'
import { AnswerMark } from '../../ui/stage/AnswerMark.tsx'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { answerColors } from '../../ui/stage/colors.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import type { PhoneProps } from '../views.ts'
import classes from './phone.module.css'
import { type ChoiceKind, listLayout } from './tiles.ts'

function Question({
  view: { title, options, multiple },
  onAnswer,
}: Pick<PhoneProps<ChoiceKind>, 'view' | 'onAnswer'>) {
  const { t } = useTranslation('live')
  const [picks, setPicks] = useState<string[]>([])
  const manyShort = options.length > 4 && options.every(({ text }) => text.length <= (multiple ? 4 : 8))
  const toggle = (id: string) =>
    setPicks(picks.includes(id) ? picks.filter((pick) => pick !== id) : [...picks, id])
  return (
    <>
      <h1 className={classes.title} data-long={title.length > 120 || undefined}>
        {title}
      </h1>
      {multiple && <p className={classes.hint}>{t('pickSeveral')}</p>}
      <div className={classes.options} {...listLayout(options)} data-many-short={manyShort || undefined}>
        {options.map(({ id, text }, index) => (
          <button
            key={id}
            type="button"
            className={classes.option}
            style={answerColors(index)}
            aria-pressed={multiple ? picks.includes(id) : undefined}
            onClick={() => (multiple ? toggle(id) : onAnswer([id]))}
          >
            <AnswerMark index={index} />
            <span className={classes.text}>{text}</span>
            {multiple && <span className={classes.box}>{picks.includes(id) && <Glyph name="check" />}</span>}
          </button>
        ))}
      </div>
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

function Picks({ view, value }: { view: ChoiceView; value: string[] }) {
  return view.options.map(
    ({ id, text }, index) =>
      value.includes(id) && (
        <p key={id} className={classes.pick} style={answerColors(index)}>
          <AnswerMark index={index} />
          <span className={classes.text}>{text}</span>
        </p>
      ),
  )
}

export const choicePhone = { Slide: Question, Answer: Picks, Key: Picks }
