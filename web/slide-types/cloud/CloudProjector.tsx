import { Waiting } from '../question/Waiting.tsx'
import type { ProjectorProps } from '../views.ts'
import { Cloud } from './Cloud.tsx'

export function CloudProjector({ stage }: ProjectorProps<'cloud'>) {
  const tally = stage.results?.tally
  return tally?.distinct ? <Cloud tally={tally} fills /> : <Waiting stage={stage} />
}
