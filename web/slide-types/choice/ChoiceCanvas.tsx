import { useTranslation } from 'react-i18next'
import type * as Y from 'yjs'
import { type OptionRef, setOptionProps } from '#schema/deck/commands/options.ts'
import { answerMark } from '#schema/design/answers.ts'
import { choosePicture } from '../../elements/image/choose-picture.ts'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import { DeckPicture } from '../../ui/slide/DeckPicture.tsx'
import { AnswerMark } from '../../ui/stage/AnswerMark.tsx'
import { answerColors } from '../../ui/stage/colors.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import classes from '../question/editing.module.css'
import {
  AddOption,
  type OptionProps,
  OptionText,
  OptionTool,
  RemoveOption,
  refOf,
} from '../question/OptionControls.tsx'
import { QuestionField } from '../question/QuestionField.tsx'
import tiles from '../question/tiles.module.css'
import { listLayout } from '../question/tiles.ts'
import type { ChoiceKind, EditorProps } from '../views.ts'

interface Keying {
  /** Whether one option is right, or any number. */
  control: 'radio' | 'checkbox'
  markRight(doc: Y.Doc, option: OptionRef, correct: boolean): void
}

type TileProps = Omit<OptionProps, 'label'> & { letter: string }

function Key({ control, markRight, letter, ...props }: TileProps & Keying) {
  const { t } = useTranslation()
  const { slide, option, edit } = props
  const label = t('onSlide.isRight', { letter })
  return (
    <label className={classes.key} data-checked={option.correct || undefined} title={label}>
      <input
        type={control}
        name={`key-${slide.id}`}
        aria-label={label}
        checked={option.correct}
        disabled={!edit}
        onChange={() => edit?.((doc) => markRight(doc, refOf(props), !option.correct))}
      />
      <Glyph name="check" />
    </label>
  )
}

function Tile({ letter, ...props }: TileProps) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { option, edit } = props
  const setPicture = (picture: string | null) =>
    edit?.((doc) => setOptionProps(doc, refOf(props), { picture }))
  return (
    <>
      {option.picture && (
        <span className={classes.framed}>
          <DeckPicture className={tiles.picture} fileId={option.picture} height={240} />
          {edit && (
            <OptionTool
              glyph="cross"
              label={t('onSlide.removeOptionPicture', { letter })}
              onClick={() => setPicture(null)}
            />
          )}
        </span>
      )}
      <OptionText
        {...props}
        label={t('onSlide.option', { letter })}
        placeholder={t('onSlide.optionPlaceholder')}
      />
      <span className={classes.tools}>
        {edit && !option.picture && (
          <OptionTool
            glyph="picture"
            label={t('onSlide.addOptionPicture', { letter })}
            onClick={() => choosePicture(bench, ({ id }) => setPicture(id), { ratio: 4 / 3 })}
          />
        )}
        <RemoveOption {...props} label={t('onSlide.removeOption', { letter })} />
      </span>
    </>
  )
}

/** Without `keying` no option is right, as in a poll. */
export function ChoiceCanvas({ keying, ...props }: EditorProps<ChoiceKind> & { keying?: Keying }) {
  const { t } = useTranslation()
  const { options } = props.slide
  return (
    <>
      <QuestionField {...props} />
      <ul className={tiles.tiles} {...listLayout(options)}>
        {options.map((option, index) => {
          const tile = { ...props, option, letter: answerMark(index).letter }
          return (
            <li key={option.id} className={tiles.tile} style={answerColors(index)}>
              <AnswerMark index={index} />
              <Tile {...tile} />
              {keying && <Key {...tile} {...keying} />}
            </li>
          )
        })}
      </ul>
      <AddOption {...props}>{t('onSlide.addOption')}</AddOption>
    </>
  )
}
