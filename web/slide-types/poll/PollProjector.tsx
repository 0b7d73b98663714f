import { ChoiceProjector } from '../choice/ChoiceProjector.tsx'
import type { ProjectorProps } from '../views.ts'
import { PollChart } from './PollChart.tsx'

export function PollProjector(props: ProjectorProps<'poll'>) {
  const { tally, answered = 0 } = props.stage.results ?? {}
  return tally ? <PollChart {...{ tally, answered }} view={props.view} /> : <ChoiceProjector {...props} />
}
