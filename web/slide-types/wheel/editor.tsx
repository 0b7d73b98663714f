import { IconChartPie4 } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { setOptionProps } from '#schema/deck/commands/options.ts'
import { WEIGHT } from '#schema/slide-types/option.ts'
import { colorIndex } from '#schema/slide-types/wheel/colors.ts'
import { SPIN_TIME, sectionsOf, sizeOf, wordedOf } from '#schema/slide-types/wheel/type.ts'
import { ColorButton } from '../../features/editor/inspector/ColorField.tsx'
import { useLook, useSetting } from '../../features/editor/use-workbench.ts'
import { NumberField } from '../../ui/NumberField.tsx'
import { AddOption, OptionText, RemoveOption, refOf } from '../question/OptionControls.tsx'
import { changeOf, SettingSwitch } from '../SettingSwitch.tsx'
import { TitleField } from '../TitleField.tsx'
import type { EditorProps, EditorViews } from '../views.ts'
import { Wheel } from './Wheel.tsx'
import classes from './wheel.module.css'

const SAMPLE_NAMES = [1, 2, 3]

function Canvas(props: EditorProps<'wheel'>) {
  const { t } = useTranslation()
  const { slide, edit } = props
  const [look, { series }] = [useLook(), useSetting().palette]
  const named = sectionsOf(slide)
  const names = slide.settings.autofill
    ? SAMPLE_NAMES.map((number) => ({ text: t('onSlide.sampleParticipant', { number }) }))
    : []
  const shown = named.length + names.length > 0 ? [...named, ...names] : slide.options
  const sections = shown.map((section) => ({
    ...section,
    size: sizeOf({ weight: 1, ...section }, slide.settings),
  }))
  return (
    <>
      <TitleField {...props} />
      <div className={`${classes.beside} ${classes.editing}`}>
        <Wheel sections={sections} spin={null} worded={wordedOf(slide)} look={look} now={Date.now} />
        <div className={classes.sections}>
          <div className={classes.columns} aria-hidden>
            <span>{t('onSlide.sections')}</span>
            {t('onSlide.weight')}
          </div>
          <ul>
            {slide.options.map((option, index) => {
              const [row, number] = [{ ...props, option }, index + 1]
              const set = (changes: { color?: string; weight?: number }) =>
                edit?.((doc) => setOptionProps(doc, refOf(row), changes))
              const place = shown.indexOf(option)
              const usual = series[colorIndex(place < 0 ? index : place, shown.length)]?.fill ?? 'surface'
              return (
                <li key={option.id}>
                  {edit && (
                    <ColorButton
                      label={t('onSlide.sectionColor', { number })}
                      value={option.color ?? usual}
                      onChange={(color) => set({ color })}
                    />
                  )}
                  <OptionText
                    {...row}
                    label={t('onSlide.section', { number })}
                    placeholder={t('onSlide.sectionPlaceholder')}
                  />
                  <NumberField
                    className={classes.weight}
                    variant="unstyled"
                    size="xs"
                    hideControls
                    aria-label={t('onSlide.sectionWeight', { number })}
                    value={option.weight ?? 1}
                    range={WEIGHT}
                    decimals={2}
                    readOnly={!edit}
                    onChange={(weight) => set({ weight })}
                  />
                  <RemoveOption {...row} label={t('onSlide.removeSection', { number })} />
                </li>
              )
            })}
          </ul>
          <AddOption {...props}>{t('onSlide.addSection')}</AddOption>
        </div>
      </div>
    </>
  )
}

function Settings(props: EditorProps<'wheel'>) {
  const { t } = useTranslation()
  const change = changeOf(props)
  return (
    <>
      <NumberField
        label={t('settings.spinTime')}
        value={props.slide.settings.spinTime}
        range={SPIN_TIME}
        disabled={!change}
        onChange={(spinTime) => change?.({ spinTime })}
      />
      <SettingSwitch {...props} name="elimination" description={t('settings.eliminationAbout')} />
      <SettingSwitch {...props} name="autofill" description={t('settings.autofillAbout')} />
    </>
  )
}

export const wheelEditor: EditorViews<'wheel'> = { icon: IconChartPie4, Canvas, Settings }
