import {
  type KeyboardEvent,
  type PointerEvent,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from 'react'
import { useSpoken } from '../../locales/use-spoken.ts'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { answerColors } from '../../ui/stage/colors.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import { useVoice } from '../../ui/use-voice.tsx'
import { Worded } from '../../ui/Worded.tsx'
import { Misplaced, type Placed } from '../question/Misplaced.tsx'
import shared from '../question/phone.module.css'
import type { ControlsProps, PhoneViews } from '../views.ts'
import classes from './phone.module.css'

const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 }

function Controls({ view: { items }, draft, onAnswer, onDraft }: ControlsProps<'order'>) {
  const { t } = useSpoken()
  // Not shuffled again: only the server knows which order would be the answer.
  const [order, setOrder] = useState(() => draft ?? [...items.keys()])
  const [dragged, setDragged] = useState<number | null>(null)
  const list = useRef<HTMLOListElement>(null)
  const id = useId()
  const [voice, say] = useVoice()

  function move(item: number, place: number): void {
    if (order[place] === undefined || order[place] === item) return
    const next = order.filter((each) => each !== item)
    next.splice(place, 0, item)
    setOrder(next)
    onDraft(next)
  }

  /** At either end it stays, and that is said too. */
  function step(item: number, by: number): void {
    const place = Math.max(0, Math.min(order.length - 1, order.indexOf(item) + by))
    move(item, place)
    say(t('spoken:placed', { text: items[item] ?? '', number: place + 1, total: order.length }))
  }

  function stepByArrow(item: number, event: KeyboardEvent): void {
    const by = ARROWS[event.key]
    if (!by) return
    event.preventDefault()
    // In a rehearsal the same keys turn the slides.
    event.stopPropagation()
    step(item, by)
  }

  // A row that moves keeps the focus, and the page does not follow it by itself.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each move is the reason
  useEffect(() => {
    list.current?.querySelector(':focus-visible')?.scrollIntoView({ block: 'nearest' })
  }, [order])

  const follow = useEffectEvent((item: number, y: number) => {
    const others = [...(list.current?.children ?? [])].filter((_, place) => order[place] !== item)
    const boxes = others.map((row) => row.getBoundingClientRect())
    move(item, boxes.filter(({ top, height }) => top + height / 2 < y).length)
  })
  // On the window, because a row that changes its place loses the pointer's capture.
  useEffect(() => {
    if (dragged === null) return
    const drag = new AbortController()
    addEventListener('pointermove', ({ clientY }) => follow(dragged, clientY), drag)
    for (const end of ['pointerup', 'pointercancel']) addEventListener(end, () => setDragged(null), drag)
    return () => drag.abort()
  }, [dragged])

  const grab = (item: number, { target, button }: PointerEvent) =>
    button === 0 && target instanceof Element && !target.closest('button') && setDragged(item)

  return (
    <>
      <p className={shared.hint}>{t('orderHint')}</p>
      <ol ref={list} className={classes.list} data-long={items.join('').length > 200 || undefined}>
        {order.map((item, place) => (
          <li
            key={item}
            className={classes.row}
            style={answerColors(item)}
            data-dragged={item === dragged || undefined}
            onPointerDown={(event) => grab(item, event)}
          >
            <span className={classes.grip}>
              <Glyph name="grip" />
              {place + 1}
            </span>
            <span id={`${id}-${item}`} className={shared.text}>
              <Worded text={items[item] ?? ''} />
            </span>
            {(['up', 'down'] as const).map((way) => {
              const to = way === 'up' ? place - 1 : place + 1
              return (
                <button
                  key={way}
                  type="button"
                  aria-disabled={order[to] === undefined}
                  aria-labelledby={`${id}-${way} ${id}-${item}`}
                  aria-describedby={place === 0 ? `${id}-arrows` : undefined}
                  onClick={() => step(item, to - place)}
                  onKeyDown={(event) => stepByArrow(item, event)}
                >
                  <Glyph name={way} />
                </button>
              )
            })}
          </li>
        ))}
      </ol>
      {voice}
      <div hidden>
        <span id={`${id}-up`}>{t('move.up', { text: '' })}</span>
        <span id={`${id}-down`}>{t('move.down', { text: '' })}</span>
        <span id={`${id}-arrows`}>{t('spoken:arrows')}</span>
      </div>
      <div className={shared.send}>
        <BigButton onClick={() => onAnswer(order)}>{t('send')}</BigButton>
      </div>
    </>
  )
}

function Ordered({ view, value, right }: Placed<'order'>) {
  const rows = value.map((item, place) => ({ item, place }))
  return rows.map(({ item, place }) => (
    <p key={place} className={`${shared.pick} ${classes.placed}`} style={answerColors(Math.max(0, item))}>
      <b>{place + 1}</b>
      <span className={shared.text}>
        <Worded text={view.items[item] ?? '—'} />
      </span>
      <Misplaced {...{ value, right, place }} />
    </p>
  ))
}

export const orderPhone: PhoneViews<'order'> = { Controls, Answer: Ordered, Key: Ordered }
