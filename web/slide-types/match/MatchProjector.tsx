import { Fragment } from 'react'
import { useTranslation } from 'react-i18next'
import { answerColors } from '../../ui/stage/colors.ts'
import { Worded } from '../../ui/Worded.tsx'
import { PlacedBars, shownItems } from '../question/PlacedBars.tsx'
import tiles from '../question/tiles.module.css'
import { listLayout } from '../question/tiles.ts'
import type { ProjectorProps } from '../views.ts'

export function MatchProjector({ view: { places, items }, stage: { results } }: ProjectorProps<'match'>) {
  const { t } = useTranslation()
  if (shownItems(results))
    return (
      <PlacedBars
        results={results}
        rowOf={(place, item) => ({ text: `${places[place]} — ${items[item]}`, color: place })}
      />
    )
  const rows = places.map((text, place) => ({ place, text, item: items[place] ?? '' }))
  return (
    <>
      <p className={tiles.hint}>{t('room.matchHint')}</p>
      <ul
        className={`${tiles.tiles} ${tiles.pairs}`}
        data-long={listLayout([...places, ...items].map((text) => ({ text })))['data-long']}
      >
        {rows.map(({ place, text, item }) => (
          <Fragment key={place}>
            <li className={tiles.tile} style={answerColors(place)}>
              <span className={tiles.number}>{place + 1}</span>
              <Worded text={text} />
            </li>
            <li className={tiles.tile} data-plain>
              <Worded text={item} />
            </li>
          </Fragment>
        ))}
      </ul>
    </>
  )
}
