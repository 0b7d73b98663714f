import { IconForms } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Tick } from '../question/Bars.tsx'
import { AddOption, OptionText, RemoveOption } from '../question/OptionControls.tsx'
import { QuestionField } from '../question/QuestionField.tsx'
import { QuizFields } from '../question/QuizFields.tsx'
import tiles from '../question/tiles.module.css'
import { SettingSwitch } from '../SettingSwitch.tsx'
import type { EditorProps, EditorViews } from '../views.ts'

function Canvas(props: EditorProps<'open'>) {
  const { t } = useTranslation()
  const { options } = props.slide
  return (
    <>
      <QuestionField {...props} />
      <p className={tiles.hint}>{t('onSlide.acceptedHint')}</p>
      <ul className={`${tiles.tiles} ${options.length > 4 ? tiles.pairs : tiles.column}`}>
        {options.map((option, index) => (
          <li key={option.id} className={tiles.tile} data-plain>
            <Tick />
            <OptionText
              {...props}
              option={option}
              label={t('onSlide.accepted', { number: index + 1 })}
              placeholder={t('onSlide.acceptedPlaceholder')}
            />
            <RemoveOption
              {...props}
              option={option}
              label={t('onSlide.removeAccepted', { number: index + 1 })}
            />
          </li>
        ))}
      </ul>
      <AddOption {...props}>{t('onSlide.addAccepted')}</AddOption>
    </>
  )
}

function Settings(props: EditorProps<'open'>) {
  const { t } = useTranslation()
  return (
    <QuizFields {...props}>
      <SettingSwitch {...props} name="typos" description={t('settings.typosAbout')} />
    </QuizFields>
  )
}

export const openEditor: EditorViews<'open'> = { icon: IconForms, Canvas, Settings }
