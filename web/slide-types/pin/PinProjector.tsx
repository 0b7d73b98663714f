import { contains } from '#schema/slide-types/pin/area.ts'
import { totalOf } from '#schema/slide-types/pin/heat.ts'
import { useAnswering } from '../../locales/use-answering.ts'
import type { ProjectorProps } from '../views.ts'
import { PictureBoard } from './Board.tsx'
import { AreaMarks, PinMarks } from './marks.tsx'
import classes from './pin.module.css'

export function PinProjector({ view, stage: { phase, results } }: ProjectorProps<'pin'>) {
  const { t } = useAnswering()
  const { key, tally, answered = 0 } = results ?? {}
  // A heat map's spots are not the pins, so those in the area cannot be counted from it.
  const hit =
    key && tally?.cell === 0 && tally.spots.filter(([x, y]) => key.some((area) => contains(area, [x, y])))
  const caption = [
    phase === 'question' && t('pinning.prompt'),
    hit && answered > 0 && t('pinning.hit', { hit: totalOf(hit), total: answered }),
    tally && tally.cell > 0 && t('pinning.heat'),
  ]
  return (
    <>
      <div className={classes.room}>
        <PictureBoard picture={view.board} variant="full">
          <AreaMarks areas={key ?? []} />
          {tally && <PinMarks {...tally} />}
        </PictureBoard>
      </div>
      <p className={classes.caption}>{caption.filter(Boolean).join(' · ')}</p>
    </>
  )
}
