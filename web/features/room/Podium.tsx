import { useTranslation } from 'react-i18next'
import type { PodiumStep } from '#schema/live/views/ranking.ts'
import { variables } from '../../ui/stage/colors.ts'
import { FittedSlide, SlideTitle } from '../../ui/stage/FittedSlide.tsx'
import { byLongestWord } from '../../ui/stage/longest-word.ts'
import classes from './Podium.module.css'

// Scattered by multiples of irrational numbers, which never line up.
const CONFETTI = Array.from({ length: 70 }, (_, index) => ({
  id: index,
  style: variables({
    '--across': (index * 0.618034) % 1,
    '--late': (index * 0.414214) % 1,
    '--fill': `var(--answer-${index % 8})`,
  }),
}))

/** The end of a run. One that shows no rating has no `steps`. */
export function Podium({ name, steps: rating }: { name: string; steps: readonly PodiumStep[] | null }) {
  const steps = rating ?? []
  const { t } = useTranslation(['app', 'live'])
  return (
    <FittedSlide content={rating}>
      <div className={steps.length === 0 ? classes.thanks : undefined}>
        <p className={classes.deck}>{name}</p>
        <SlideTitle>{t(steps.length > 0 ? 'room.winners' : 'live:finished.thanks')}</SlideTitle>
        {rating?.length === 0 && <p className={classes.nobody}>{t('room.noWinners')}</p>}
      </div>
      <ol className={classes.podium} hidden={steps.length === 0}>
        {steps.map(({ rank, score, names, count }) => (
          <li
            key={rank}
            className={classes.step}
            data-rank={rank}
            style={variables({ '--columns': Math.ceil(names.join('').length / 40) })}
          >
            <div
              className={classes.names}
              style={byLongestWord(names.join(' '))}
              data-shared={count > 1 || undefined}
            >
              {names.map((winner) => (
                <div key={winner}>{winner}</div>
              ))}
              {count > names.length && <small>{t('live:andMore', { count: count - names.length })}</small>}
            </div>
            <div className={classes.block}>
              <b>{rank}</b>
              {t('live:points', { count: score })}
            </div>
          </li>
        ))}
      </ol>
      {steps.length > 0 && (
        <div className={classes.confetti}>
          {CONFETTI.map(({ id, style }) => (
            <i key={id} style={style} />
          ))}
        </div>
      )}
    </FittedSlide>
  )
}
