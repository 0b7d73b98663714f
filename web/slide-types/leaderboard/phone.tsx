import { useTranslation } from 'react-i18next'
import { Message } from '../../ui/stage/Message.tsx'
import type { PhoneProps, PhoneViews } from '../views.ts'
import classes from './Leaders.module.css'
import { Leaders, teamBoard } from './Leaders.tsx'
import { TeamPlace } from './TeamPlace.tsx'

function Slide({ view, stage, me }: PhoneProps<'leaderboard'>) {
  const { t } = useTranslation('live')
  return (
    <Message
      glyph="cup"
      tone="highlight"
      title={me.score && me.rank ? t('yourRank', { rank: me.rank }) : view.title}
    >
      <TeamPlace teams={stage.leaders?.teams} team={me.team} />
      {stage.leaders?.teams && stage.leaders.count > 0 && <Leaders board={teamBoard(stage.leaders)} />}
      {stage.leaders?.teams && stage.leaders.count > 0 && <p className={classes.place}>{t('players')}</p>}
      {stage.leaders ? <Leaders board={stage.leaders} mine={me.name} /> : t('scoresLater')}
    </Message>
  )
}

export const leaderboardPhone: PhoneViews<'leaderboard'> = { Slide }
