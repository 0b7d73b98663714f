import { type ComponentProps, type MouseEvent, useState } from 'react'
import { type PictureVariant, pictureUrl } from '#schema/picture.ts'
import type { Prompt } from '#schema/slide-types/asking.ts'
import { onPicture, type Pin, SIDE } from '#schema/slide-types/pin/area.ts'
import { variables } from '../../ui/css-variables.ts'
import classes from './pin.module.css'

const USUAL_RATIO = 3 / 2

export const asShare = (thousandths: number): string => `${(100 * thousandths) / SIDE}%`

/** Where the pointer is by the measure of the board that the event is about. It may be off the board. */
export function pointerAt({ clientX, clientY, currentTarget }: MouseEvent): Pin {
  const { x, y, width, height } = (
    currentTarget.closest(`.${classes.board}`) ?? currentTarget
  ).getBoundingClientRect()
  return [((clientX - x) * SIDE) / width, ((clientY - y) * SIDE) / height]
}

export function pinAt(event: MouseEvent): Pin {
  const [x, y] = pointerAt(event)
  return [onPicture(x), onPicture(y)]
}

export const ARROW_KEYS: Partial<Record<string, Pin>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

/** A box of a picture's very shape, as large as `--tallest` allows, so that what is laid over it stays in place. */
export function Board({ ratio, ...props }: ComponentProps<'div'> & { ratio: number }) {
  return <div className={classes.board} style={variables({ '--ratio': ratio })} {...props} />
}

interface PictureBoardProps extends ComponentProps<'div'> {
  picture: Prompt['picture'] | null
  variant?: PictureVariant
}

export function PictureBoard({ picture, variant = 'small', children, ...props }: PictureBoardProps) {
  const [ratio, setRatio] = useState(USUAL_RATIO)
  return (
    <Board ratio={ratio} {...props}>
      {picture && (
        <img
          src={pictureUrl(picture.file, variant)}
          alt={picture.alt}
          draggable={false}
          onLoad={({ currentTarget }) => setRatio(currentTarget.naturalWidth / currentTarget.naturalHeight)}
        />
      )}
      {children}
    </Board>
  )
}
