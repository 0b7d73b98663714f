import { useTranslation } from 'react-i18next'
import type { Leaders as Board } from '#schema/live/views/ranking.ts'
import { variables } from '../../ui/css-variables.ts'
import classes from './Leaders.module.css'

const TEAMS_SHOWN = 7

/** The teams as a board of their own, in which a team stands for a seat. */
export function teamBoard({ teams = [] }: Board): Board {
  const scorers = teams.some(({ score }) => score > 0) ? teams : []
  return {
    top: scorers.slice(0, TEAMS_SHOWN).map((each) => ({ ...each, seat: each.team })),
    count: scorers.length,
  }
}

/** Each row starts where it stood before the last question, and moves to its new place. `mine` is the viewer's name. */
export function Leaders({ board, mine }: { board: Board | null; mine?: string }) {
  const { t } = useTranslation('live')
  const { top: leaders = [], count = 0 } = board ?? {}
  const best = leaders[0]?.score ?? 1
  const before = [...leaders].sort((a, b) => b.score - b.gained - (a.score - a.gained))
  if (leaders.length === 0) return <p className={classes.empty}>{t('noPoints')}</p>
  return (
    <ol className={classes.leaders}>
      {leaders.map((leader, index) => (
        <li
          key={leader.seat}
          className={classes.row}
          aria-current={leader.name === mine || undefined}
          data-first={leader.rank === 1 || undefined}
          style={variables({
            '--moved': before.indexOf(leader) - index,
            '--share': leader.score / best,
            '--share-before': (leader.score - leader.gained) / best,
          })}
        >
          <span className={classes.rank}>{leader.rank}</span>
          <span className={classes.name}>{leader.name}</span>
          {leader.gained > 0 && (
            <span className={classes.gained}>+{t('number', { value: leader.gained })}</span>
          )}
          <span className={classes.score}>{t('number', { value: leader.score })}</span>
        </li>
      ))}
      {count > leaders.length && (
        <li className={classes.empty}>{t('andMore', { count: count - leaders.length })}</li>
      )}
    </ol>
  )
}
