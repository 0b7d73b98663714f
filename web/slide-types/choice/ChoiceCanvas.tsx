import { useTranslation } from 'react-i18next'
import type * as Y from 'yjs'
import { addOption, deleteOption, type OptionRef, setOptionText } from '#schema/deck/commands/options.ts'
import { answerMark } from '#schema/design/answers.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { focusSlideText, SharedText } from '../../ui/SharedText.tsx'
import { AnswerMark } from '../../ui/stage/AnswerMark.tsx'
import { answerColors } from '../../ui/stage/colors.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import { TitleField } from '../TitleField.tsx'
import type { EditorProps } from '../views.ts'
import classes from './choice.module.css'
import { type ChoiceKind, listLayout } from './tiles.ts'

interface ChoiceCanvasProps extends EditorProps<ChoiceKind> {
  /** Whether one option is right, or any number. */
  keyControl: 'radio' | 'checkbox'
  markRight(doc: Y.Doc, option: OptionRef, correct: boolean): void
}

export function ChoiceCanvas({ slide, edit, keyControl, markRight }: ChoiceCanvasProps) {
  const { t } = useTranslation()
  const { min, max } = typeOf(slide).optionCount
  return (
    <>
      <div className={classes.head}>
        <div className={classes.question}>
          <TitleField slide={slide} edit={edit} />
        </div>
      </div>
      <ul className={classes.tiles} {...listLayout(slide.options)}>
        {slide.options.map(({ id, text, correct }, index) => {
          const ref = { slideId: slide.id, optionId: id }
          const { letter } = answerMark(index)
          return (
            <li key={id} className={classes.tile} style={answerColors(index)}>
              <AnswerMark index={index} />
              <SharedText
                className={classes.text}
                name={id}
                value={text}
                label={t('editor.option', { letter })}
                placeholder={t('editor.optionPlaceholder')}
                maxLength={LIMITS.optionLength}
                onChange={edit && ((typed) => edit((doc) => setOptionText(doc, ref, typed)))}
              />
              {edit && slide.options.length > min && (
                <button
                  type="button"
                  className={classes.remove}
                  title={t('editor.removeOption', { letter })}
                  onClick={() => edit((doc) => deleteOption(doc, ref))}
                >
                  <Glyph name="cross" label={t('editor.removeOption', { letter })} />
                </button>
              )}
              <label
                className={classes.key}
                data-checked={correct || undefined}
                title={t('editor.isRight', { letter })}
              >
                <input
                  type={keyControl}
                  name={`key-${slide.id}`}
                  aria-label={t('editor.isRight', { letter })}
                  checked={correct}
                  disabled={!edit}
                  onChange={() => edit?.((doc) => markRight(doc, ref, !correct))}
                />
                <Glyph name="check" />
              </label>
            </li>
          )
        })}
      </ul>
      {edit && slide.options.length < max && (
        <button
          type="button"
          className={classes.add}
          onClick={() => {
            edit((doc) => addOption(doc, slide.id))
            focusSlideText(-1)
          }}
        >
          + {t('editor.addOption')}
        </button>
      )}
    </>
  )
}
