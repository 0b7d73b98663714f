import { Group, TextInput } from '@mantine/core'
import { IconAdjustmentsHorizontal } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { nameOf, pointsOf } from '#schema/slide-types/scale/ratings.ts'
import { SCALE } from '#schema/slide-types/scale/type.ts'
import { Choice } from '../../ui/Choice.tsx'
import { answerColors } from '../../ui/stage/colors.ts'
import { ShowingFields, TimerFields } from '../question/AskingFields.tsx'
import { AddOption, OptionText, RemoveOption } from '../question/OptionControls.tsx'
import { QuestionField } from '../question/QuestionField.tsx'
import tiles from '../question/tiles.module.css'
import { changeOf } from '../SettingSwitch.tsx'
import type { EditorProps, EditorViews } from '../views.ts'
import { EndNames } from './Ratings.tsx'
import classes from './scale.module.css'

function Canvas(props: EditorProps<'scale'>) {
  const { t } = useTranslation()
  const { options, settings } = props.slide
  const points = pointsOf(settings)
  return (
    <>
      <QuestionField {...props} />
      <ul className={`${tiles.tiles} ${classes.statements}`}>
        {options.map((option, index) => {
          const [row, number] = [{ ...props, option }, index + 1]
          return (
            <li key={option.id} className={tiles.tile} data-plain>
              <OptionText
                {...row}
                label={t('scaleSlide.statement', { number })}
                placeholder={t('scaleSlide.statementPlaceholder')}
              />
              <RemoveOption {...row} label={t('scaleSlide.remove', { number })} />
              <span className={classes.sample} style={answerColors(index)} aria-hidden>
                {points.map((point) => (
                  <span key={point}>{point}</span>
                ))}
              </span>
            </li>
          )
        })}
      </ul>
      <div className={classes.names}>
        <EndNames names={points.map((point) => nameOf(settings, point))} />
      </div>
      <AddOption {...props}>{t('scaleSlide.add')}</AddOption>
    </>
  )
}

function Settings(props: EditorProps<'scale'>) {
  const { t } = useTranslation()
  const [{ settings }, change] = [props.slide, changeOf(props)]
  return (
    <>
      <Group grow>
        {(['from', 'to'] as const).map((end) => (
          <Choice
            key={end}
            label={t(`scaleSlide.${end}`)}
            values={pointsOf({ from: SCALE[end].min, to: SCALE[end].max })}
            value={settings[end]}
            nameOf={String}
            disabled={!change}
            onChange={(point) => change?.({ [end]: point })}
          />
        ))}
      </Group>
      {(['low', 'high'] as const).map((end) => (
        <TextInput
          key={end}
          label={t(`scaleSlide.${end}Label`)}
          placeholder={t(`scaleSlide.${end}Placeholder`)}
          maxLength={SCALE.labelLength}
          disabled={!change}
          value={settings[`${end}Label`]}
          onChange={({ currentTarget }) => change?.({ [`${end}Label`]: currentTarget.value })}
        />
      ))}
      <TimerFields {...props} />
      <ShowingFields {...props} />
    </>
  )
}

export const scaleEditor: EditorViews<'scale'> = { icon: IconAdjustmentsHorizontal, Canvas, Settings }
