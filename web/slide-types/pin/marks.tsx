// What is laid over a board. Its colours are not the theme's, since it has to show on any picture.
import type { ComponentProps } from 'react'
import { type Area, cornersOf, type Pin, SIDE } from '#schema/slide-types/pin/area.ts'
import { blobsOf, type Pins } from '#schema/slide-types/pin/heat.ts'
import { asShare } from './Board.tsx'
import classes from './pin.module.css'
import { usePlaces } from './use-places.ts'

function Figure({ area }: { area: Area }) {
  const { shape, x, y, width, height } = area
  if (shape === 'ellipse')
    return <ellipse cx={x + width / 2} cy={y + height / 2} rx={width / 2} ry={height / 2} />
  return <polygon points={cornersOf(area).join(' ')} />
}

export function AreaMarks({ areas }: { areas: readonly Area[] }) {
  const places = usePlaces()
  if (areas.length === 0) return null
  const figures = [...areas.entries()].map(([at, area]) => <Figure key={at} area={area} />)
  return (
    <svg
      className={classes.areas}
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={areas.map(places.area).join('. ')}
    >
      <g className={classes.halo}>{figures}</g>
      {figures}
    </svg>
  )
}

export function PinMarks({ cell, spots }: Pins) {
  const places = usePlaces()
  if (spots.length === 0) return null
  const label = places.spots(spots)
  if (cell > 0)
    return (
      <svg className={classes.heat} role="img" aria-label={label}>
        {blobsOf({ cell, spots }).map(({ x, y, radius, color, opacity }) => (
          <circle
            key={`${x} ${y}`}
            cx={asShare(x)}
            cy={asShare(y)}
            r={asShare(radius)}
            fill={color}
            opacity={opacity}
          />
        ))}
      </svg>
    )
  return (
    <div className={classes.dots} role="img" aria-label={label}>
      {spots.map(([x, y, count]) => (
        <span key={`${x} ${y}`} style={{ left: asShare(x), top: asShare(y) }}>
          {count > 1 && count}
        </span>
      ))}
    </div>
  )
}

/** A participant's own pin. Its point is the place. */
export function Marker({ pin, ...props }: ComponentProps<'svg'> & { pin: Pin }) {
  return (
    <svg
      className={classes.marker}
      style={{ left: asShare(pin[0]), top: asShare(pin[1]) }}
      viewBox="-16 -40 32 40"
      role="img"
      aria-label={usePlaces().pin(pin)}
      {...props}
    >
      <path d="M0 0C-4-9-13-15-13-25a13 13 0 0 1 26 0C13-15 4-9 0 0" />
      <circle cy="-25" r="4.5" />
    </svg>
  )
}
