import type { SlideStage } from '#schema/live/views/slide.ts'

/**
 * The item to show in each place of a match or an order, with how many put it there: the right one, or the most
 * chosen while the key is hidden. Null if there is neither a key nor a tally to show.
 */
export function placedOf(results: SlideStage<'match' | 'order'>['results']) {
  const { key = null, tally = null } = results ?? {}
  const items = key ?? (results?.answered ? tally?.map((row) => row.indexOf(Math.max(...row))) : null)
  return (
    items?.map((item, place) => ({
      place,
      item,
      count: tally?.[place]?.[item],
      right: key ? true : undefined,
    })) ?? null
  )
}
