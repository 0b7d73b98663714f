import { useTranslation } from 'react-i18next'
import { variables } from '../../ui/css-variables.ts'
import { FittedSlide, SlideTitle } from '../../ui/stage/FittedSlide.tsx'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import { JoinCard } from '../../ui/stage/JoinCard.tsx'
import classes from './Progress.module.css'
import { usePresenting, useRoom } from './presenting.ts'

const NAMES_SHOWN = 30

/** How far everyone has come in a self-paced run. It shows no scores, which would tell right from wrong. */
export function Progress() {
  const { t } = useTranslation(['app', 'live'])
  const { stage, totals, link, code } = usePresenting()
  const { done, joined, entryClosed } = totals
  const rows = Object.entries(useRoom(({ seats }) => seats))
    .flatMap(([seat, { admission, name, progress = 0 }]) =>
      admission === 'admitted' ? [{ seat, name, progress }] : [],
    )
    .sort((a, b) => b.progress - a.progress)
    .slice(0, NAMES_SHOWN)
  return (
    <FittedSlide content={`${stage.name} ${rows.length}`}>
      <SlideTitle>{stage.name}</SlideTitle>
      <div className={classes.board}>
        <div className={classes.join}>
          <JoinCard link={link} code={code} />
          {stage.closesAt && <p>{t('live:openUntil', { value: new Date(stage.closesAt) })}</p>}
        </div>
        <section className={classes.people}>
          <h2>
            {joined > 0 ? t('room.done', { done, joined }) : t('room.waiting')}
            {entryClosed && ` · ${t('room.entryIsClosed')}`}
          </h2>
          <ul data-crowd={rows.length > 8 || undefined}>
            {rows.map(({ seat, name, progress }) => (
              <li
                key={seat}
                style={variables({ '--share': progress / stage.slideCount })}
                data-done={progress === stage.slideCount || undefined}
              >
                <span>{name}</span>
                {progress === stage.slideCount ? (
                  <Glyph name="check" label={t('room.hasFinished')} />
                ) : (
                  `${progress}/${stage.slideCount}`
                )}
              </li>
            ))}
          </ul>
          {joined > rows.length && <p>{t('live:andMore', { count: joined - rows.length })}</p>}
        </section>
      </div>
    </FittedSlide>
  )
}
