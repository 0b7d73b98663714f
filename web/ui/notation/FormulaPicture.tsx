import '@fontsource/tinos/400.css'
import { EM, type FormulaPiece, fontOfMark, type Mark } from '#render/notation/formula.ts'
import classes from './Notation.module.css'

function Shape({ mark }: { mark: Mark }) {
  const common = { transform: `matrix(${mark.matrix.join(' ')})`, color: mark.color }
  if (mark.kind === 'fill') return <path {...common} d={mark.path} />
  if (mark.kind === 'stroke')
    return <path {...common} d={mark.path} fill="none" strokeWidth={mark.thickness} />
  return (
    <text
      {...common}
      style={{ font: fontOfMark(mark) }}
      textLength={mark.width}
      lengthAdjust="spacingAndGlyphs"
    >
      {mark.text}
    </text>
  )
}

function Clipped({ mark }: { mark: Mark }) {
  if (!mark.clip) return <Shape mark={mark} />
  const { x, y, width, height } = mark.clip
  return (
    <svg {...mark.clip} viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
      <Shape mark={mark} />
    </svg>
  )
}

/** One piece of a formula, on the baseline of the text around it. One that is wider than its line shrinks. */
export function FormulaPicture({ piece: { width, ascent, descent, marks } }: { piece: FormulaPiece }) {
  return (
    <svg
      className={classes.piece}
      viewBox={`0 ${-ascent} ${width} ${ascent + descent}`}
      style={{ width: `${width / EM}em`, verticalAlign: `calc(${-descent / EM}em - var(--air))` }}
      aria-hidden="true"
    >
      {marks.map((mark, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: marks have no state, and nothing else to know them by
        <Clipped key={at} mark={mark} />
      ))}
    </svg>
  )
}
