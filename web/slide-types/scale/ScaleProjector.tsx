import { ratingRows } from '#schema/slide-types/scale/ratings.ts'
import type { ProjectorProps } from '../views.ts'
import { Ratings } from './Ratings.tsx'

/** While results are hidden, it shows the bare scale. */
export function ScaleProjector({ view, stage, beside }: ProjectorProps<'scale'>) {
  return (
    <Ratings
      rows={ratingRows(view, stage.results?.tally ?? [])}
      beside={beside ? ratingRows(view, beside) : undefined}
      projected
    />
  )
}
