// biome-ignore-all lint/suspicious/noArrayIndexKey: the parts of a text have no state, and only their places
import '@fontsource-variable/jetbrains-mono/wght.css'
import { Fragment, useLayoutEffect, useRef, useSyncExternalStore } from 'react'
import { CODE_COLORS, TAB_COLUMNS, type Token } from '#render/notation/code-colors.ts'
import { type Engines, linesOfCode, typesetPart } from '#render/notation/engines.ts'
import { languageNamed } from '#schema/notation/languages.ts'
import { type Part, splitNotation } from '#schema/notation/split.ts'
import { variables } from '../css-variables.ts'
import { currentEngines, onEngine } from './engines.ts'
import { FormulaPicture } from './FormulaPicture.tsx'
import classes from './Notation.module.css'

const isBlock = (part: Part | undefined) =>
  part?.kind === 'listing' || (part?.kind === 'formula' && part.display)

const indentOf = (line: Token[]) =>
  line
    .map(({ text }) => text.replaceAll('\t', ' '.repeat(TAB_COLUMNS)))
    .join('')
    .search(/\S|$/)

function Listing({ code, language, engines }: { code: string; language: string; engines: Engines }) {
  const { ground, ...colors } = CODE_COLORS.dark
  return (
    <span className={classes.block}>
      <code className={classes.listing} style={variables({ '--ground': ground })}>
        {linesOfCode(engines, code, languageNamed(language)).map((line, at) => (
          <span key={at} className={classes.line} style={variables({ '--indent': indentOf(line) })}>
            {line.map(({ text, role }, place) => (
              <span key={place} style={{ color: colors[role] }}>
                {text}
              </span>
            ))}
            {'\n'}
          </span>
        ))}
      </code>
    </span>
  )
}

/** A browser may break a line after any picture, even before one of these. */
const STOPS = /^[.,;:!?)»…]+/

/** The stops that follow a formula. They are set with it. */
const stopsAfter = (parts: Part[], at: number): string =>
  (parts[at]?.kind === 'formula' &&
    !isBlock(parts[at]) &&
    parts[at + 1]?.kind === 'text' &&
    STOPS.exec(parts[at + 1]?.text ?? '')?.[0]) ||
  ''

function Shown({
  part,
  parts,
  stops,
  engines,
}: {
  part: Part
  parts: Part[]
  stops: string
  engines: Engines
}) {
  if (part.kind === 'listing') return <Listing code={part.text} language={part.language} engines={engines} />
  if (part.kind !== 'formula') return <code className={classes.code}>{part.text}</code>
  const formula = typesetPart(engines, part, parts)
  if (!formula || 'fault' in formula)
    return <span className={part.display ? classes.display : undefined}>{part.source + stops}</span>
  return (
    <span
      className={part.display ? classes.display : formula.pieces.length === 1 ? classes.whole : undefined}
    >
      <span role="img" aria-label={part.text}>
        {formula.pieces.map((piece, at) => (
          <FormulaPicture key={at} piece={piece} />
        ))}
      </span>
      {stops}
    </span>
  )
}

/** A text that has formulas or code. `Worded` loads it. */
export function Notation({ text }: { text: string }) {
  const engines = useSyncExternalStore(onEngine, currentEngines)
  const ref = useRef<HTMLSpanElement>(null)
  // biome-ignore lint/correctness/useExhaustiveDependencies: either changes its size, and a slide has to fit it again
  useLayoutEffect(() => {
    ref.current?.dispatchEvent(new Event('typeset', { bubbles: true }))
  }, [text, engines])

  const parts = splitNotation(text)
  function plain(at: number): string {
    let words = parts[at]?.text.slice(stopsAfter(parts, at - 1).length) ?? ''
    // A block breaks the line by itself.
    if (isBlock(parts[at - 1])) words = words.replace(/^ *\n?/, '')
    return isBlock(parts[at + 1]) ? words.replace(/\n$/, '') : words
  }
  return (
    <span ref={ref} className={classes.notation}>
      {parts.map((part, at) => (
        <Fragment key={at}>
          {part.kind === 'text' ? (
            plain(at)
          ) : (
            <Shown {...{ part, parts, engines }} stops={stopsAfter(parts, at)} />
          )}
        </Fragment>
      ))}
    </span>
  )
}
