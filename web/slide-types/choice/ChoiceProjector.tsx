import { useTranslation } from 'react-i18next'
import { pictureUrl } from '#schema/picture.ts'
import { AnswerMark } from '../../ui/stage/AnswerMark.tsx'
import { answerColors } from '../../ui/stage/colors.ts'
import { Worded } from '../../ui/Worded.tsx'
import { Tick } from '../question/Bars.tsx'
import classes from '../question/tiles.module.css'
import { listLayout } from '../question/tiles.ts'
import type { ChoiceKind, ProjectorProps } from '../views.ts'
import { ChoiceBars } from './ChoiceBars.tsx'

export function ChoiceProjector({ view, stage: { results } }: ProjectorProps<ChoiceKind>) {
  const { t } = useTranslation('live')
  if (results?.tally)
    return <ChoiceBars view={view} tally={results.tally} answered={results.answered} rightIds={results.key} />
  return (
    <>
      {view.multiple && <p className={classes.hint}>{t('chart' in view ? 'pickAny' : 'pickSeveral')}</p>}
      <ul className={classes.tiles} {...listLayout(view.options)}>
        {view.options.map(({ id, text, picture }, index) => {
          const right = results?.key?.includes(id)
          return (
            <li
              key={id}
              className={classes.tile}
              style={answerColors(index)}
              data-faded={right === false || undefined}
            >
              <AnswerMark index={index} />
              {picture && <img className={classes.picture} src={pictureUrl(picture, 'small')} alt="" />}
              <span className={classes.text}>
                <Worded text={text} />
              </span>
              {right && <Tick />}
            </li>
          )
        })}
      </ul>
    </>
  )
}
