import { useContext, useEffect, useMemo, useReducer } from 'react'
import { draw } from '#schema/chance.ts'
import { layOutCloud } from '#schema/slide-types/cloud/layout.ts'
import type { WordTally } from '#schema/slide-types/typed.ts'
import { seriesColors } from '../../ui/stage/colors.ts'
import { HidingContext } from '../hiding.ts'
import classes from './Cloud.module.css'

const MEASURED_AT = 100
let ruler: CanvasRenderingContext2D | null | undefined

function widthOf(text: string): number {
  ruler ??= document.createElement('canvas').getContext('2d')
  if (!ruler) return text.length * 0.7
  ruler.font = `700 ${MEASURED_AT}px "Inter Variable", system-ui, sans-serif`
  return ruler.measureText(text).width / MEASURED_AT
}

/** `fills` gives it the room that is left on a slide. Otherwise it has a phone's shape. */
export function Cloud({ tally: { words }, fills }: { tally: WordTally; fills?: boolean }) {
  const hiding = useContext(HidingContext)
  const [fonts, fontArrived] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    document.fonts.addEventListener('loadingdone', fontArrived)
    return () => document.fonts.removeEventListener('loadingdone', fontArrived)
  }, [])
  // biome-ignore lint/correctness/useExhaustiveDependencies: a font that arrives changes the widths
  const { placed, bounds } = useMemo(
    () => layOutCloud(words, widthOf, fills ? 2.6 : 1.2),
    [words, fills, fonts],
  )
  return (
    <div className={classes.cloud} data-fills={fills || undefined}>
      <svg
        viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
        role="img"
        aria-label={words.map(({ text, count }) => `${text}: ${count}`).join(', ')}
      >
        {placed.map(({ text, size, x, y }, index) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the presenter's panel has a button for each word
          <text
            // Two long entries can be cut to one text.
            key={placed.findIndex((word) => word.text === text) === index ? text : `${text} ${index}`}
            className={classes.word}
            style={{
              ...seriesColors(Math.floor(draw(text) * 8)),
              translate: `${x}px ${y}px`,
              scale: size / MEASURED_AT,
            }}
            fontSize={MEASURED_AT}
            data-hidable={hiding ? '' : undefined}
            onClick={() => hiding?.hide(text)}
          >
            {text}
          </text>
        ))}
      </svg>
    </div>
  )
}
