import { useTranslation } from 'react-i18next'
import { SlideTitle } from '../../ui/stage/FittedSlide.tsx'
import { SideBySide } from '../../ui/stage/SideBySide.tsx'
import type { ProjectorProps } from '../views.ts'
import { Leaders, teamBoard } from './Leaders.tsx'

export function LeaderboardProjector({ view, stage: { leaders } }: ProjectorProps<'leaderboard'>) {
  const { t } = useTranslation()
  return (
    <>
      <SlideTitle>{view.title}</SlideTitle>
      {leaders?.teams && leaders.count > 0 ? (
        <SideBySide titles={[t('teams.byAverage'), t('teams.players')]}>
          <Leaders board={teamBoard(leaders)} />
          <Leaders board={leaders} />
        </SideBySide>
      ) : (
        <Leaders board={leaders} />
      )}
    </>
  )
}
