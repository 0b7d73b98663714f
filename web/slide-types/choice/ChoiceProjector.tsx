import { useTranslation } from 'react-i18next'
import { AnswerMark } from '../../ui/stage/AnswerMark.tsx'
import { answerColors, variables } from '../../ui/stage/colors.ts'
import { SlideTitle } from '../../ui/stage/FittedSlide.tsx'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import type { ProjectorProps } from '../views.ts'
import classes from './choice.module.css'
import { type ChoiceKind, listLayout } from './tiles.ts'

export function ChoiceProjector({ view, stage: { results }, gauges }: ProjectorProps<ChoiceKind>) {
  const { t } = useTranslation('live')
  if (!results) {
    return (
      <>
        <div className={classes.head}>
          {gauges[0]}
          <div className={classes.question}>
            <SlideTitle>{view.title}</SlideTitle>
            {view.multiple && <p className={classes.hint}>{t('pickSeveral')}</p>}
          </div>
          {gauges[1]}
        </div>
        <ul className={classes.tiles} {...listLayout(view.options)}>
          {view.options.map(({ id, text }, index) => (
            <li key={id} className={classes.tile} style={answerColors(index)}>
              <AnswerMark index={index} />
              <span>{text}</span>
            </li>
          ))}
        </ul>
      </>
    )
  }

  return (
    <>
      <SlideTitle>{view.title}</SlideTitle>
      <ul className={classes.bars} {...listLayout(view.options)}>
        {view.options.map(({ id, text }, index) => {
          const count = results.tally[index] ?? 0
          const right = results.key?.includes(id)
          return (
            <li
              key={id}
              className={classes.bar}
              style={answerColors(index)}
              data-bright={right !== false || undefined}
            >
              <span className={classes.badge}>
                <AnswerMark index={index} />
              </span>
              <span className={classes.label}>
                {text}
                {right && (
                  <span className={classes.tick}>
                    <Glyph name="check" label={t('rightAnswer')} />
                  </span>
                )}
              </span>
              <span className={classes.count}>{count}</span>
              <span
                className={classes.track}
                style={variables({ '--share': count / Math.max(1, results.answered) })}
              />
            </li>
          )
        })}
      </ul>
    </>
  )
}
