import { useTranslation } from 'react-i18next'
import classes from './TeamChoice.module.css'

interface TeamChoiceProps {
  teams: readonly string[]
  team: number | undefined
  onChange(team: number | undefined): void
}

/** Whoever picks none gets the smallest. */
export function TeamChoice({ teams, team, onChange }: TeamChoiceProps) {
  const { t } = useTranslation('live')
  return (
    <fieldset className={classes.teams}>
      <legend>{t('join.team')}</legend>
      {[...teams.keys(), undefined].map((each) => (
        <label key={each ?? ''}>
          <input type="radio" name="team" checked={each === team} onChange={() => onChange(each)} />
          {teams[each ?? -1] ?? t('join.anyTeam')}
        </label>
      ))}
    </fieldset>
  )
}
