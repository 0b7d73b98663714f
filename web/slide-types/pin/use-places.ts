import { type Area, type Pin, percentOf, zoneOf } from '#schema/slide-types/pin/area.ts'
import { type Spot, totalOf } from '#schema/slide-types/pin/heat.ts'
import { useAnswering } from '../../locales/use-answering.ts'

/** Places on a picture in words, for those who cannot see it. */
export function usePlaces() {
  const { t } = useAnswering()
  const zones = t('pinning.zones').split('|')
  return {
    pin: (pin: Pin) =>
      t('pinning.place', { zone: zones[zoneOf(pin)] ?? '', x: percentOf(pin[0]), y: percentOf(pin[1]) }),
    area: ({ x, y, width, height }: Area) =>
      t('pinning.area', {
        zone: zones[zoneOf([x + width / 2, y + height / 2])] ?? '',
        left: percentOf(x),
        right: percentOf(x + width),
        top: percentOf(y),
        bottom: percentOf(y + height),
      }),
    spots: (spots: readonly Spot[]) =>
      zones
        .map((zone, at) => ({ zone, total: totalOf(spots.filter((spot) => zoneOf(spot) === at)) }))
        .filter(({ total }) => total > 0)
        .sort((a, b) => b.total - a.total)
        .map((each) => t('pinning.inZone', each))
        .join('; '),
  }
}
