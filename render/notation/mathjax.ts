// From LaTeX to marks. This is all of MathJax that is bundled, and only `engines.ts` may import it.
import '@mathjax/src/js/input/tex/ams/AmsConfiguration.js'
import '@mathjax/src/js/input/tex/base/BaseConfiguration.js'
import '@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js'
import '@mathjax/src/js/input/tex/cancel/CancelConfiguration.js'
import '@mathjax/src/js/input/tex/color/ColorConfiguration.js'
import '@mathjax/src/js/input/tex/configmacros/ConfigMacrosConfiguration.js'
import '@mathjax/src/js/input/tex/gensymb/GensymbConfiguration.js'
import '@mathjax/src/js/input/tex/mhchem/MhchemConfiguration.js'
import '@mathjax/src/js/input/tex/textmacros/TextMacrosConfiguration.js'
import type { LiteElement } from '@mathjax/src/js/adaptors/lite/Element.js'
import { liteAdaptor } from '@mathjax/src/js/adaptors/liteAdaptor.js'
import { RegisterHTMLHandler } from '@mathjax/src/js/handlers/html.js'
import { TeX } from '@mathjax/src/js/input/tex.js'
import { mathjax } from '@mathjax/src/js/mathjax.js'
import { LIMITS } from '#schema/plans/limits.ts'
import { EM, type Fault, type Formula, type FormulaPiece } from './formula.ts'
import { pieceOf } from './svg-marks.ts'
import { output } from './svg-output.ts'

/** None of these defines a macro, makes a link or loads anything, but for what `DEFINING` finds. */
const PACKAGES = 'base ams boldsymbol cancel color configmacros gensymb mhchem textmacros'.split(' ')
const DEFINING = /\\(DeclareMathOperator|newcolumntype|mmlToken)(?![a-z])/i
/** MathJax would make as many columns as it is asked for. */
const MANY_COLUMNS = /(\*|at\*?\s*\}\s*(\[[^\]]*\])?)\s*\{\s*\d{3}/
const MOST = { nodes: 5000, width: 500 * EM, height: 50 * EM }
/** A formula in a line of text is kept whole up to this width. A wider one may break at its signs. */
const WHOLE = 11 * EM
const KEPT = 2000

/** As Russian textbooks write them. */
const FUNCTIONS = 'tg ctg cosec arctg arcctg sh ch th cth'.split(' ')
const macros = {
  ...Object.fromEntries(FUNCTIONS.map((name) => [name, `\\operatorname{${name}}`])),
  // Its own glyph is in a range that is not bundled.
  perp: '\\mathrel{\\bot}',
}

const adaptor = liteAdaptor()
RegisterHTMLHandler(adaptor)

class Refusal extends Error {
  readonly reason: Fault
  constructor(reason: Fault) {
    super(reason.fault)
    this.reason = reason
  }
}

/** A new one for each formula, so that a colour or a label that one defines never reaches another. */
function createParser() {
  const parser = new TeX({
    packages: PACKAGES,
    macros,
    // With a decimal comma as well as a point.
    numberPattern: /^(?:\d+(?:(?:\{,\}|,)\d+)?(?:\.\d*)?|\.\d+)/,
    formatError(_parser: unknown, { id, message }: { id: string; message: string }) {
      const command = id === 'UndefinedControlSequence' && /\\\S+/.exec(message)?.[0]
      throw new Refusal(command ? { fault: 'command', command } : { fault: 'syntax' })
    },
  })
  const { nodeFactory } = parser.parseOptions
  const create = nodeFactory.create.bind(nodeFactory)
  let nodes = 0
  nodeFactory.create = (...given) => {
    if (++nodes > MOST.nodes) throw new Refusal({ fault: 'size' })
    return create(...given)
  }
  return parser
}

function convert(tex: string, display: boolean, breaks: boolean): LiteElement[] {
  output.options.linebreaks.inline = breaks
  const page = mathjax.document('', { InputJax: createParser(), OutputJax: output })
  return adaptor.childNodes(page.convert(tex, { display }) as LiteElement) as LiteElement[]
}

function piecesOf(drawings: LiteElement[]): FormulaPiece[] {
  return drawings.map((drawing, at) => {
    const piece = pieceOf(drawing)
    if (!piece) throw new Refusal({ fault: 'syntax' })
    if (!(piece.width < MOST.width && piece.ascent + piece.descent < MOST.height))
      throw new Refusal({ fault: 'size' })
    return { ...piece, width: piece.width + (drawings[at + 1]?.attributes['data-gap'] ?? 0) }
  })
}

/** Whether it has a `\\` outside any environment or group. */
function hasOwnLines(tex: string): boolean {
  let depth = 0
  for (const [token] of tex.matchAll(/\\begin|\\end|\\.|[{}]/g)) {
    if (token === '\\\\' && depth === 0) return true
    if (token === '{' || token === '\\begin') depth++
    if (token === '}' || token === '\\end') depth--
  }
  return false
}

function typesetAnew(typed: string, display: boolean): Formula {
  const command = DEFINING.exec(typed)?.[0]
  if (command) return { fault: 'command', command }
  if (typed.length > LIMITS.formulaLength || (typed.includes('\\begin') && MANY_COLUMNS.test(typed)))
    return { fault: 'size' }
  // A teacher's % is a percentage. As a comment it would hide the rest without a word.
  const line = typed.replace(/\\.|%/g, (token) => (token === '%' ? '\\%' : token))
  const tex = hasOwnLines(line) ? `\\begin{gathered}${line}\\end{gathered}` : line
  try {
    const whole = piecesOf(convert(tex, display, false))
    const isShort = whole.every(({ width }) => width <= WHOLE)
    return { pieces: display || isShort ? whole : piecesOf(convert(tex, false, true)) }
  } catch (error) {
    // Deep nesting overflows the stack, and mhchem throws errors of its own.
    return error instanceof Refusal
      ? error.reason
      : { fault: error instanceof RangeError ? 'size' : 'syntax' }
  }
}

const known = new Map<string, Formula>()

/** Total: whatever cannot be typeset has a fault. */
export function typeset(tex: string, display: boolean): Formula {
  const key = `${display} ${tex}`
  const formula = known.get(key) ?? typesetAnew(tex, display)
  if (known.size >= KEPT) known.clear()
  known.set(key, formula)
  return formula
}
