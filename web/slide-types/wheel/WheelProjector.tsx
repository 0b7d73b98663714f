import { SlideTitle } from '../../ui/stage/FittedSlide.tsx'
import type { ProjectorProps } from '../views.ts'
import { SpunWheel } from './SpunWheel.tsx'

export function WheelProjector({ view, stage, now }: ProjectorProps<'wheel'>) {
  return (
    <>
      <SlideTitle>{view.title}</SlideTitle>
      <SpunWheel {...{ stage, now }} elimination={view.elimination} />
    </>
  )
}
