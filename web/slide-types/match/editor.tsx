import { IconArrowsRightLeft } from '@tabler/icons-react'
import { Fragment } from 'react'
import { useTranslation } from 'react-i18next'
import { answerColors } from '../../ui/stage/colors.ts'
import { AddOption, OptionText, RemoveOption } from '../question/OptionControls.tsx'
import { QuestionField } from '../question/QuestionField.tsx'
import { QuizFields } from '../question/QuizFields.tsx'
import tiles from '../question/tiles.module.css'
import type { EditorProps, EditorViews } from '../views.ts'
import classes from './match.module.css'

function Canvas(props: EditorProps<'match'>) {
  const { t } = useTranslation()
  return (
    <>
      <QuestionField {...props} />
      <ul className={`${tiles.tiles} ${tiles.pairs}`}>
        {props.slide.options.map((option, index) => {
          const [row, number] = [{ ...props, option }, index + 1]
          return (
            <Fragment key={option.id}>
              <li className={`${tiles.tile} ${classes.joined}`} style={answerColors(index)}>
                <span className={tiles.number}>{number}</span>
                <OptionText
                  {...row}
                  label={t('onSlide.pairLeft', { number })}
                  placeholder={t('onSlide.pairLeftPlaceholder')}
                />
              </li>
              <li className={tiles.tile} data-plain>
                <OptionText
                  {...row}
                  side="pair"
                  label={t('onSlide.pairRight', { number })}
                  placeholder={t('onSlide.pairRightPlaceholder')}
                />
                <RemoveOption {...row} label={t('onSlide.removePair', { number })} />
              </li>
            </Fragment>
          )
        })}
      </ul>
      <AddOption {...props}>{t('onSlide.addPair')}</AddOption>
    </>
  )
}

export const matchEditor: EditorViews<'match'> = { icon: IconArrowsRightLeft, Canvas, Settings: QuizFields }
