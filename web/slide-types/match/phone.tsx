import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { SlideParts } from '#schema/slide-types/registry.ts'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { answerColors } from '../../ui/stage/colors.ts'
import { Misplaced, type Placed } from '../question/Misplaced.tsx'
import shared from '../question/phone.module.css'
import type { ControlsProps, PhoneViews } from '../views.ts'
import classes from './match.module.css'

const EMPTY = -1

const rowsOf = ({ places, items }: SlideParts['match']['view'], placed: readonly number[]) =>
  places.map((text, place) => ({ place, text, item: items[placed[place] ?? EMPTY] }))

/** One place at a time waits for its item, which is tapped at the bottom. Tapping a place empties it. */
function Controls({ view, onAnswer, onDraft }: ControlsProps<'match'>) {
  const { t } = useTranslation('live')
  const [{ placed, active, touched }, setState] = useState({
    placed: view.places.map(() => EMPTY),
    active: 0,
    touched: false,
  })
  const [list, pool] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)]
  // The button that had the focus is gone, and the next place may be under the items.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each move is the reason
  useEffect(() => {
    if (!touched) return
    pool.current?.querySelector('button')?.focus({ preventScroll: true })
    list.current?.children[active]?.scrollIntoView({ block: 'nearest' })
  }, [placed])

  function put(place: number, item: number): void {
    const next = placed.map((each, at) => (at === place ? item : each))
    const later = next.indexOf(EMPTY, place)
    setState({ placed: next, active: later >= 0 ? later : next.indexOf(EMPTY), touched: true })
    onDraft(next.some((each) => each !== EMPTY) ? next : null)
  }

  const left = view.items.flatMap((text, item) => (placed.includes(item) ? [] : [{ text, item }]))
  return (
    <>
      <div ref={list} className={classes.places}>
        {rowsOf(view, placed).map(({ place, text, item }) => (
          <button
            key={place}
            type="button"
            className={classes.pair}
            style={answerColors(place)}
            aria-pressed={place === active}
            onClick={() => put(place, EMPTY)}
          >
            <span>{text}</span>
            <span data-empty={item === undefined || undefined}>{item ?? '?'}</span>
          </button>
        ))}
      </div>
      <div ref={pool} className={shared.send}>
        {left.length === 0 ? (
          <BigButton onClick={() => onAnswer(placed)}>{t('send')}</BigButton>
        ) : (
          <fieldset className={classes.items}>
            <legend>{t('matchFor', { text: view.places[active] ?? '' })}</legend>
            {left.map(({ text, item }) => (
              <button key={item} type="button" onClick={() => put(active, item)}>
                {text}
              </button>
            ))}
          </fieldset>
        )}
      </div>
    </>
  )
}

function Pairs({ view, value, right }: Placed<'match'>) {
  return rowsOf(view, value).map(({ place, text, item }) => (
    <p key={place} className={classes.pair} style={answerColors(place)}>
      <span>{text}</span>
      <span className={classes.item}>
        {item ?? '—'}
        <Misplaced {...{ value, right, place }} />
      </span>
    </p>
  ))
}

export const matchPhone: PhoneViews<'match'> = { Controls, Answer: Pairs, Key: Pairs }
