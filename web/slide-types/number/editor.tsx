import { TextInput } from '@mantine/core'
import { IconPlusMinus } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { withUnit } from '#schema/slide-types/number/read.ts'
import { readTarget } from '#schema/slide-types/number/target.ts'
import { UNIT_LENGTH } from '#schema/slide-types/number/type.ts'
import { hasText } from '#schema/slide-types/option.ts'
import { Worded } from '../../ui/Worded.tsx'
import { Tick } from '../question/Bars.tsx'
import { AddOption, OptionText, RemoveOption } from '../question/OptionControls.tsx'
import { QuestionField } from '../question/QuestionField.tsx'
import { QuizFields } from '../question/QuizFields.tsx'
import tiles from '../question/tiles.module.css'
import { changeOf } from '../SettingSwitch.tsx'
import type { EditorProps, EditorViews } from '../views.ts'
import classes from './number.module.css'
import { readingOf } from './reading.ts'

function Canvas(props: EditorProps<'number'>) {
  const { t } = useTranslation()
  const unit = props.slide.settings.unit.trim()
  return (
    <>
      <QuestionField {...props} />
      <p className={tiles.hint}>{t('numberSlide.hint')}</p>
      <ul className={`${tiles.tiles} ${classes.targets}`}>
        {props.slide.options.map((option, index) => {
          const [row, number] = [{ ...props, option }, index + 1]
          const target = readTarget(option.text, option.pair ?? '', unit)
          const isWrong = !target && hasText(option)
          return (
            <li key={option.id} className={tiles.tile} data-plain>
              <Tick />
              <OptionText
                {...row}
                label={t('onSlide.accepted', { number })}
                placeholder={t('numberSlide.value')}
              />
              ±
              <OptionText
                {...row}
                side="pair"
                label={t('numberSlide.tolerance', { number })}
                placeholder={t('numberSlide.tolerancePlaceholder')}
              />
              <span className={classes.reading} data-wrong={isWrong || undefined}>
                {target && <Worded text={withUnit(readingOf(t, target), unit)} />}
                {isWrong && t('numberSlide.wrong')}
              </span>
              <RemoveOption {...row} label={t('onSlide.removeAccepted', { number })} />
            </li>
          )
        })}
      </ul>
      <AddOption {...props}>{t('onSlide.addAccepted')}</AddOption>
    </>
  )
}

function Settings(props: EditorProps<'number'>) {
  const { t } = useTranslation()
  const change = changeOf(props)
  return (
    <>
      <TextInput
        label={t('numberSlide.unit')}
        description={t('numberSlide.unitAbout')}
        maxLength={UNIT_LENGTH}
        disabled={!change}
        value={props.slide.settings.unit}
        onChange={({ currentTarget }) => change?.({ unit: currentTarget.value })}
      />
      <QuizFields {...props} />
    </>
  )
}

export const numberEditor: EditorViews<'number'> = { icon: IconPlusMinus, Canvas, Settings }
