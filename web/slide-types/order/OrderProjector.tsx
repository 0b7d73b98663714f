import { useTranslation } from 'react-i18next'
import { answerColors } from '../../ui/stage/colors.ts'
import { Worded } from '../../ui/Worded.tsx'
import { PlacedBars, shownItems } from '../question/PlacedBars.tsx'
import tiles from '../question/tiles.module.css'
import { listLayout } from '../question/tiles.ts'
import type { ProjectorProps } from '../views.ts'

export function OrderProjector({ view, stage: { results } }: ProjectorProps<'order'>) {
  const { t } = useTranslation()
  const items = view.items.map((text, item) => ({ text, item }))
  if (shownItems(results))
    return (
      <PlacedBars results={results} rowOf={(_, item) => ({ text: view.items[item] ?? '', color: item })} />
    )
  return (
    <>
      <p className={tiles.hint}>{t('room.orderHint')}</p>
      <ul className={tiles.tiles} {...listLayout(items)}>
        {items.map(({ text, item }) => (
          <li key={item} className={tiles.tile} style={answerColors(item)}>
            <Worded text={text} />
          </li>
        ))}
      </ul>
    </>
  )
}
