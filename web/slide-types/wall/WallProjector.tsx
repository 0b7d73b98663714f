import { Waiting } from '../question/Waiting.tsx'
import type { ProjectorProps } from '../views.ts'
import { Wall } from './Wall.tsx'

export function WallProjector({ stage }: ProjectorProps<'wall'>) {
  const tally = stage.results?.tally
  return tally?.count ? <Wall tally={tally} fills /> : <Waiting stage={stage} />
}
