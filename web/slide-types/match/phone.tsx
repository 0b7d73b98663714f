import { Fragment, useEffect, useId, useRef, useState } from 'react'
import type { SlideParts } from '#schema/slide-types/registry.ts'
import { useSpoken } from '../../locales/use-spoken.ts'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { answerColors } from '../../ui/stage/colors.ts'
import { useVoice } from '../../ui/use-voice.tsx'
import { Worded } from '../../ui/Worded.tsx'
import { Misplaced, type Placed } from '../question/Misplaced.tsx'
import shared from '../question/phone.module.css'
import type { ControlsProps, PhoneViews } from '../views.ts'
import classes from './match.module.css'

const EMPTY = -1

const rowsOf = ({ places, items }: SlideParts['match']['view'], placed: readonly number[]) =>
  places.map((text, place) => ({ place, text, item: items[placed[place] ?? EMPTY] }))

/** Such texts do not fit in half a phone's width, or its items under the places. */
const isLong = ({ places, items }: SlideParts['match']['view']) =>
  items.join('').length > 70 || [...places, ...items].some((text) => text.length > 32 || /\S{14}/.test(text))

/** A half of a pair is a grid, which would set each formula on a line of its own. */
const Cell = ({ text }: { text: string }) => (
  <span>
    <Worded text={text} />
  </span>
)

/** One place at a time waits for its item. Tapping a place empties it. */
function Controls({ view, draft, onAnswer, onDraft }: ControlsProps<'match'>) {
  const { t } = useSpoken()
  const [{ placed, active, touched }, setState] = useState({
    placed: draft ?? view.places.map(() => EMPTY),
    active: draft?.indexOf(EMPTY) ?? 0,
    touched: false,
  })
  const long = isLong(view)
  const undoId = useId()
  const [voice, say] = useVoice()
  const [waiting, next] = [useRef<HTMLButtonElement>(null), useRef<HTMLButtonElement>(null)]
  // The button that had the focus is gone, and the next place may be out of sight.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each move is the reason
  useEffect(() => {
    if (!touched) return
    next.current?.focus({ preventScroll: true })
    waiting.current?.scrollIntoView({ block: long ? 'start' : 'nearest' })
  }, [placed])

  function put(place: number, item: number): void {
    const now = placed.map((each, at) => (at === place ? item : each))
    const later = now.indexOf(EMPTY, place)
    const following = later >= 0 ? later : now.indexOf(EMPTY)
    setState({ placed: now, active: following, touched: true })
    const asked = view.places[following]
    say(
      placed[place] === item ? '' : `${view.places[place]} — ${view.items[item] ?? t('spoken:unpaired')}`,
      asked === undefined ? t('spoken:paired') : t('matchFor', { text: asked }),
    )
    onDraft(now.some((each) => each !== EMPTY) ? now : null)
  }

  const left = view.items.flatMap((text, item) => (placed.includes(item) ? [] : [{ text, item }]))
  const items = (
    <fieldset className={classes.items}>
      <legend>
        <Worded text={long ? t('matchThis') : t('matchFor', { text: view.places[active] ?? '' })} />
      </legend>
      {left.map(({ text, item }, index) => (
        <button
          key={item}
          ref={index === 0 ? next : undefined}
          type="button"
          onClick={() => put(active, item)}
        >
          <Worded text={text} />
        </button>
      ))}
    </fieldset>
  )
  return (
    <>
      <div className={classes.places} data-long={long || undefined}>
        {rowsOf(view, placed).map(({ place, text, item }) => (
          <Fragment key={place}>
            <button
              ref={place === active ? waiting : undefined}
              type="button"
              className={classes.pair}
              style={answerColors(place)}
              aria-current={place === active || undefined}
              aria-describedby={item === undefined ? undefined : undoId}
              onClick={() => put(place, EMPTY)}
            >
              <span>
                <Cell text={text} />
              </span>
              {item === undefined ? (
                <span data-empty role="img" aria-label={t('spoken:unpaired')}>
                  ?
                </span>
              ) : (
                <span>
                  <Cell text={item} />
                </span>
              )}
            </button>
            {long && place === active && items}
          </Fragment>
        ))}
      </div>
      {voice}
      <span id={undoId} hidden>
        {t('spoken:unpair')}
      </span>
      {left.length === 0 && (
        <div className={shared.send}>
          <BigButton ref={next} onClick={() => onAnswer(placed)}>
            {t('send')}
          </BigButton>
        </div>
      )}
      {left.length > 0 && !long && <div className={shared.send}>{items}</div>}
    </>
  )
}

function Pairs({ view, value, right }: Placed<'match'>) {
  return (
    <div className={classes.places} data-long={isLong(view) || undefined}>
      {rowsOf(view, value).map(({ place, text, item }) => (
        <p key={place} className={classes.pair} style={answerColors(place)}>
          <span>
            <Cell text={text} />
          </span>
          <span className={classes.item}>
            <Cell text={item ?? '—'} />
            <Misplaced {...{ value, right, place }} />
          </span>
        </p>
      ))}
    </div>
  )
}

export const matchPhone: PhoneViews<'match'> = { Controls, Answer: Pairs, Key: Pairs }
