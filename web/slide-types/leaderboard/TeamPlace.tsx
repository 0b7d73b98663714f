import { useTranslation } from 'react-i18next'
import type { TeamStanding } from '#schema/live/teams.ts'
import classes from './Leaders.module.css'

/** Where a participant's own team stands, once it has points. */
export function TeamPlace({ teams, team }: { teams?: readonly TeamStanding[] | null; team?: number }) {
  const { t } = useTranslation('live')
  const own = teams?.find((each) => each.team === team)
  if (!own?.score) return null
  return <p className={classes.place}>{t('teamRank', { team: own.name, rank: own.rank })}</p>
}
