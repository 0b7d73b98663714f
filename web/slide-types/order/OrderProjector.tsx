import { useTranslation } from 'react-i18next'
import { answerColors } from '../../ui/stage/colors.ts'
import { Bars } from '../question/Bars.tsx'
import { placedOf } from '../question/placed.ts'
import tiles from '../question/tiles.module.css'
import { listLayout } from '../question/tiles.ts'
import type { ProjectorProps } from '../views.ts'

export function OrderProjector({ view, stage: { results } }: ProjectorProps<'order'>) {
  const { t } = useTranslation()
  const items = view.items.map((text, item) => ({ text, item }))
  const bars = placedOf(results)?.map(({ place, item, ...counted }) => ({
    ...{ id: place, color: item, badge: place + 1, ...counted },
    text: view.items[item] ?? '',
  }))
  return bars ? (
    <>
      <Bars bars={bars} whole={results?.answered ?? 0} />
      {!results?.key && <p className={tiles.hint}>{t('room.mostChosen')}</p>}
    </>
  ) : (
    <>
      <p className={tiles.hint}>{t('room.orderHint')}</p>
      <ul className={tiles.tiles} {...listLayout(items)}>
        {items.map(({ text, item }) => (
          <li key={item} className={tiles.tile} style={answerColors(item)}>
            {text}
          </li>
        ))}
      </ul>
    </>
  )
}
