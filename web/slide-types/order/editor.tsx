import { IconListNumbers } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { moveOption } from '#schema/deck/commands/options.ts'
import { answerColors } from '../../ui/stage/colors.ts'
import { AddOption, OptionText, OptionTool, RemoveOption, refOf } from '../question/OptionControls.tsx'
import { QuestionField } from '../question/QuestionField.tsx'
import { QuizFields } from '../question/QuizFields.tsx'
import tiles from '../question/tiles.module.css'
import type { EditorProps, EditorViews } from '../views.ts'

function Canvas(props: EditorProps<'order'>) {
  const { t } = useTranslation()
  const { slide, edit } = props
  return (
    <>
      <QuestionField {...props} />
      <ol className={`${tiles.tiles} ${tiles.column}`}>
        {slide.options.map((option, index) => {
          const [row, number] = [{ ...props, option }, index + 1]
          const move = (way: 'up' | 'down', to: number) => (
            <OptionTool
              glyph={way}
              label={t(`onSlide.move.${way}`, { number })}
              disabled={!edit || !slide.options[to]}
              onClick={() => edit?.((doc) => moveOption(doc, refOf(row), to))}
            />
          )
          return (
            <li key={option.id} className={tiles.tile} style={answerColors(index)}>
              <span className={tiles.number}>{number}</span>
              <OptionText
                {...row}
                label={t('onSlide.item', { number })}
                placeholder={t('onSlide.itemPlaceholder')}
              />
              {move('up', index - 1)}
              {move('down', index + 1)}
              <RemoveOption {...row} label={t('onSlide.removeItem', { number })} />
            </li>
          )
        })}
      </ol>
      <AddOption {...props}>{t('onSlide.addItem')}</AddOption>
    </>
  )
}

export const orderEditor: EditorViews<'order'> = { icon: IconListNumbers, Canvas, Settings: QuizFields }
