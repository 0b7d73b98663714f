import { SlideTitle } from '../../ui/stage/FittedSlide.tsx'
import { JoinCard } from '../../ui/stage/JoinCard.tsx'
import type { ProjectorProps } from '../views.ts'

export function QrProjector({ view, link, code }: ProjectorProps<'qr'>) {
  return (
    <>
      <SlideTitle>{view.title}</SlideTitle>
      <JoinCard link={link} code={code} />
    </>
  )
}
