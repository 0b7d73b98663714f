import { SlideTitle } from '../../ui/stage/FittedSlide.tsx'
import type { ProjectorProps } from '../views.ts'
import { Leaders } from './Leaders.tsx'

export function LeaderboardProjector({ view, stage }: ProjectorProps<'leaderboard'>) {
  return (
    <>
      <SlideTitle>{view.title}</SlideTitle>
      <Leaders board={stage.leaders} />
    </>
  )
}
