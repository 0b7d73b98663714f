import { useTranslation } from 'react-i18next'
import type { TeamStanding } from '#schema/live/teams.ts'
import type { PodiumStep } from '#schema/live/views/ranking.ts'
import { variables } from '../../ui/css-variables.ts'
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

const PLAYERS_NAMED = 3

const stepsOf = (teams: readonly TeamStanding[]): PodiumStep[] =>
  [1, 2, 3].flatMap((rank) => {
    const step = teams.filter((team) => team.rank === rank && team.score > 0)
    return step[0]
      ? [{ rank, score: step[0].score, names: step.map(({ name }) => name), count: step.length }]
      : []
  })

interface PodiumProps {
  name: string
  /** Null in a run that shows no rating. */
  steps: readonly PodiumStep[] | null
  /** Where there are teams, the steps are theirs, and the best players are named under them. */
  teams: readonly TeamStanding[] | null
}

/** The end of a run. */
export function Podium({ name, steps: rating, teams }: PodiumProps) {
  const steps = teams ? stepsOf(teams) : (rating ?? [])
  const players = teams && rating ? rating : []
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
      {players.length > 0 && (
        <p className={classes.players}>
          {t('teams.bestPlayers')}
          {players.map(({ rank, names, count }) => (
            <b key={rank}>
              {rank}. {names.slice(0, PLAYERS_NAMED).join(', ')}
              {count > PLAYERS_NAMED && ` ${t('live:andMore', { count: count - PLAYERS_NAMED })}`}
            </b>
          ))}
        </p>
      )}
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
