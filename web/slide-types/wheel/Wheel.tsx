import { useLayoutEffect, useRef } from 'react'
import { hexOf, inkOn } from '#schema/design/color.ts'
import { type Look, paletteOf } from '#schema/design/look.ts'
import type { WheelView } from '#schema/live/views/wheel.ts'
import { shownLength } from '#schema/notation/shown-length.ts'
import { colorIndex } from '#schema/slide-types/wheel/colors.ts'
import { cleanText } from '#schema/text.ts'
import { Worded } from '../../ui/Worded.tsx'
import classes from './wheel.module.css'

const RADIUS = 94
const LABEL = { end: 85, length: 68, largest: 11, smallest: 5.5 }
const WORDED_LABEL = { x: LABEL.end - LABEL.length, y: -20, width: LABEL.length, height: 40 }
/** A bold letter's width, on the wide side, as a share of its size. */
const LETTER = 0.62
const TURNS_A_SECOND = 0.9

const edge = (turn: number) =>
  `${RADIUS * Math.cos(turn * 2 * Math.PI)} ${RADIUS * Math.sin(turn * 2 * Math.PI)}`
/** In two arcs, because one cannot make a whole circle. */
const slicePath = (from: number, share: number) =>
  `M0 0L${edge(from)}${[0.5, 1].map((part) => `A${RADIUS} ${RADIUS} 0 0 1 ${edge(from + share * part)}`).join('')}z`

/** As large as fits both along the section and across it, at the label's narrow end. */
function labelOf(whole: string, share: number, worded: boolean) {
  const most = Math.floor(LABEL.length / LETTER / LABEL.smallest)
  // A formula cannot be cut short.
  const text = whole.length > most && !worded ? `${cleanText(whole, most - 1)}…` : whole
  const [length, arc] = [LETTER * Math.max(1, shownLength(text)), 2 * Math.PI * share]
  return {
    text,
    worded,
    size: Math.min(LABEL.largest, LABEL.length / length, (arc * LABEL.end) / (1.1 + arc * length)),
  }
}

interface WheelProps extends Pick<WheelView, 'sections' | 'spin'> {
  look: Look
  /** The sections that have formulas or code. */
  worded?: string[]
  now(): number
}

/** The pointer is on the right, where the drawn section's label reads level. */
export function Wheel({ sections, spin, look, worded = [], now }: WheelProps) {
  const { colors, series } = paletteOf(look)
  const whole = sections.reduce((sum, { size }) => sum + size, 0)
  let from = 0
  const slices = sections.map(({ text, size, color }, index) => {
    const fill = color
      ? hexOf(color, colors)
      : (series[colorIndex(index, sections.length)]?.fill ?? colors.surface)
    const slice = {
      index,
      from,
      share: size / whole,
      fill,
      label: labelOf(text, size / whole, worded.includes(text)),
    }
    from += slice.share
    return slice
  })
  const drawn = spin && slices[spin.drawn]
  const rest = drawn ? -(drawn.from + drawn.share * spin.landing) : -(slices[0]?.share ?? 0) / 2

  const disc = useRef<SVGSVGElement>(null)
  const { at, ms = 0 } = spin ?? {}
  useLayoutEffect(() => {
    if (at === undefined || now() >= at + ms || matchMedia('(prefers-reduced-motion: reduce)').matches) return
    const start = -Math.ceil(2 + (TURNS_A_SECOND * ms) / 1000)
    const frames = { rotate: [`${start}turn`, `${rest}turn`] }
    const animation = disc.current?.animate(frames, {
      duration: ms,
      easing: 'cubic-bezier(0.15, 0.6, 0.25, 1)',
    })
    // A screen that hears of the spin late joins it where it is.
    if (animation) animation.currentTime = Math.max(0, now() - at)
    return () => animation?.cancel()
  }, [at, ms, rest, now])

  return (
    <div className={classes.wheel} aria-hidden>
      <svg ref={disc} viewBox="-100 -100 200 200" style={{ rotate: `${rest}turn` }} aria-hidden="true">
        <circle r={RADIUS + 3} className={classes.rim} />
        {slices.map(({ index, from: start, share, fill, label }) => (
          <g key={index}>
            <path d={slicePath(start, share)} fill={fill} className={share < 1 ? classes.slice : undefined} />
            {label.worded ? (
              <foreignObject
                {...WORDED_LABEL}
                className={classes.worded}
                style={{ color: inkOn(fill), fontSize: label.size }}
                transform={`rotate(${(start + share / 2) * 360})`}
              >
                <div>
                  <Worded text={label.text} />
                </div>
              </foreignObject>
            ) : (
              <text
                className={classes.label}
                x={LABEL.end}
                fill={inkOn(fill)}
                fontSize={label.size}
                transform={`rotate(${(start + share / 2) * 360})`}
              >
                {label.text}
              </text>
            )}
          </g>
        ))}
        <circle r={11} className={classes.hub} />
      </svg>
      <svg viewBox="-100 -100 200 200" aria-hidden="true">
        <path d="M87 0l13 -8v16z" className={classes.pointer} />
      </svg>
    </div>
  )
}
