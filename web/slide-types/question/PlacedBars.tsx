import { useTranslation } from 'react-i18next'
import type { SlideStage } from '#schema/live/views/slide.ts'
import { Bars } from './Bars.tsx'
import tiles from './tiles.module.css'

type Results = SlideStage<'match' | 'order'>['results']

/** The item to show in each place: the right one, or the most chosen while the key is hidden. */
export function shownItems(results: Results): number[] | undefined {
  return (
    results?.key ??
    (results?.answered ? results.tally?.map((row) => row.indexOf(Math.max(...row))) : undefined)
  )
}

interface PlacedBarsProps {
  results: Results
  rowOf(place: number, item: number): { text: string; color: number }
}

/** A match's or an order's results: for each place, how many put that item there. */
export function PlacedBars({ results, rowOf }: PlacedBarsProps) {
  const { t } = useTranslation()
  const { key, tally, answered = 0 } = results ?? {}
  const bars = (shownItems(results) ?? []).map((item, place) => ({
    ...rowOf(place, item),
    id: place,
    badge: place + 1,
    count: tally?.[place]?.[item],
  }))
  return (
    <>
      <p className={tiles.hint}>{t(`room.placed.${!key ? 'mostChosen' : tally ? 'counted' : 'key'}`)}</p>
      <Bars bars={bars} whole={answered} />
    </>
  )
}
