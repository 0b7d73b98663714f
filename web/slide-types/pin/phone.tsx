import { type KeyboardEvent, useId, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { onPicture, type Pin, percentOf, SIDE } from '#schema/slide-types/pin/area.ts'
import { useAnswering } from '../../locales/use-answering.ts'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { useVoice } from '../../ui/use-voice.tsx'
import shared from '../question/phone.module.css'
import type { ControlsProps, PhoneViews } from '../views.ts'
import { ARROW_KEYS, PictureBoard, pinAt, pointerAt } from './Board.tsx'
import { AreaMarks, Marker, PinMarks } from './marks.tsx'
import classes from './pin.module.css'
import { usePlaces } from './use-places.ts'

const MIDDLE: Pin = [SIDE / 2, SIDE / 2]
const PERCENT = SIDE / 100

/** A screen reader on a touch screen has no arrow keys, but it can move sliders. */
function Sliders({ pin, onMove }: { pin: Pin; onMove(pin: Pin): void }) {
  const { t } = useAnswering()
  const places = usePlaces()
  return (
    <div className={classes.sliders}>
      {([0, 1] as const).map((axis) => (
        <label key={axis}>
          {t(axis === 0 ? 'pinning.across' : 'pinning.down')}
          <input
            type="range"
            aria-valuetext={places.pin(pin)}
            value={percentOf(pin[axis])}
            onChange={({ currentTarget }) => {
              const moved = currentTarget.valueAsNumber * PERCENT
              onMove(axis === 0 ? [moved, pin[1]] : [pin[0], moved])
            }}
          />
        </label>
      ))}
    </div>
  )
}

/** It is held by its head, so the finger does not hide the place. */
function DraggedMarker({ pin, onMove }: { pin: Pin; onMove(pin: Pin): void }) {
  const offset = useRef<Pin>([0, 0])
  return (
    <Marker
      pin={pin}
      onPointerDown={(event) => {
        const [x, y] = pointerAt(event)
        offset.current = [pin[0] - x, pin[1] - y]
        event.currentTarget.setPointerCapture(event.pointerId)
      }}
      onPointerMove={(event) => {
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return
        const [x, y] = pointerAt(event)
        onMove([onPicture(x + offset.current[0]), onPicture(y + offset.current[1])])
      }}
      onClick={(event) => event.stopPropagation()}
    />
  )
}

function Controls({ view: { board }, busy, draft, onAnswer, onDraft }: ControlsProps<'pin'>) {
  const { t: live } = useTranslation('live')
  const { t } = useAnswering()
  const [pin, setPin] = useState(draft)
  const [[voice, say], places, id] = [useVoice(), usePlaces(), useId()]

  function move(next: Pin): void {
    setPin(next)
    onDraft(next)
  }
  const send = () => pin && !busy && onAnswer(pin)

  function onKeyDown(event: KeyboardEvent): void {
    const way = ARROW_KEYS[event.key]
    if (!way && event.key !== 'Enter' && event.key !== ' ') return
    event.preventDefault()
    if (event.key === 'Enter' && pin) return void (event.repeat || send())
    const [[x, y], [across, down] = [0, 0], step] = [pin ?? MIDDLE, way, PERCENT * (event.shiftKey ? 10 : 1)]
    const next: Pin = [onPicture(x + across * step), onPicture(y + down * step)]
    move(next)
    say(places.pin(next))
  }

  return (
    <>
      <p className={shared.hint}>{t('pinning.hint')}</p>
      <PictureBoard
        picture={board}
        role="application"
        tabIndex={0}
        aria-label={[t('pinning.board'), board?.alt].filter(Boolean).join('. ')}
        aria-describedby={id}
        onClick={(event) => move(pinAt(event))}
        onKeyDown={onKeyDown}
      >
        {pin && <DraggedMarker pin={pin} onMove={move} />}
      </PictureBoard>
      <p id={id} hidden>
        {t('pinning.keys')}
      </p>
      {voice}
      <Sliders pin={pin ?? MIDDLE} onMove={move} />
      <div className={shared.send}>
        <BigButton disabled={!pin} onClick={send}>
          {live('send')}
        </BigButton>
      </div>
    </>
  )
}

export const pinPhone: PhoneViews<'pin'> = {
  Controls,
  Answer: ({ view, value, right }) => (
    <div className={classes.small}>
      <PictureBoard picture={view.board}>
        <AreaMarks areas={right ?? []} />
        <Marker pin={value} />
      </PictureBoard>
    </div>
  ),
  Key: ({ view, value }) => (
    <div className={classes.small}>
      <PictureBoard picture={view.board}>
        <AreaMarks areas={value} />
      </PictureBoard>
    </div>
  ),
  Tally: ({ view, tally }) => (
    <PictureBoard picture={view.board}>
      <PinMarks {...tally} />
    </PictureBoard>
  ),
}
