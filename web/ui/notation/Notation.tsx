// biome-ignore-all lint/suspicious/noArrayIndexKey: the parts of a text have no state, and only their places
import '@fontsource-variable/jetbrains-mono/wght.css'
import { Fragment, useLayoutEffect, useRef, useSyncExternalStore } from 'react'
import { CODE_COLORS } from '#render/notation/code-colors.ts'
import { type Engines, linesOfCode } from '#render/notation/engines.ts'
import { languageNamed } from '#schema/notation/languages.ts'
import { type Part, splitNotation } from '#schema/notation/split.ts'
import { variables } from '../stage/colors.ts'
import { currentEngines, onEngine } from './engines.ts'
import { FormulaPicture } from './FormulaPicture.tsx'
import classes from './Notation.module.css'

const isBlock = (part: Part | undefined) =>
  part?.kind === 'listing' || (part?.kind === 'formula' && part.display)

function Listing({ code, language, engines }: { code: string; language: string; engines: Engines }) {
  const { ground, ...colors } = CODE_COLORS.dark
  return (
    <code className={classes.listing} style={variables({ '--ground': ground })}>
      {linesOfCode(engines, code, languageNamed(language)).map((line, at) => (
        <span key={at} className={classes.line}>
          {line.map(({ text, role }, place) => (
            <span key={place} style={{ color: colors[role] }}>
              {text}
            </span>
          ))}
          {'\n'}
        </span>
      ))}
    </code>
  )
}

function Shown({ part, engines }: { part: Part; engines: Engines }) {
  if (part.kind === 'listing') return <Listing code={part.text} language={part.language} engines={engines} />
  if (part.kind !== 'formula') return <code className={classes.code}>{part.text}</code>
  const formula = engines.typeset?.(part.text, part.display)
  if (!formula || 'fault' in formula)
    return <span className={part.display ? classes.display : undefined}>{part.source}</span>
  return (
    <span role="img" aria-label={part.text} className={part.display ? classes.display : undefined}>
      {formula.pieces.map((piece, at) => (
        <FormulaPicture key={at} piece={piece} />
      ))}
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
    let words = parts[at]?.text ?? ''
    // A block breaks the line by itself.
    if (isBlock(parts[at - 1])) words = words.replace(/^ *\n?/, '')
    return isBlock(parts[at + 1]) ? words.replace(/\n$/, '') : words
  }
  return (
    <span ref={ref} className={classes.notation}>
      {parts.map((part, at) => (
        <Fragment key={at}>
          {part.kind === 'text' ? plain(at) : <Shown part={part} engines={engines} />}
        </Fragment>
      ))}
    </span>
  )
}
