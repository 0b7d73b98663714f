// A text as it is shown: its formulas typeset, and its code set apart. The editor works on what was typed.
import { plainText } from '#schema/elements/text/plain-text.ts'
import type { Paragraph, Run } from '#schema/elements/text/rich-text.ts'
import type { StyledText } from '#schema/elements/text/text-box.ts'
import { languageNamed } from '#schema/notation/languages.ts'
import { hasNotation, type Part, splitNotation } from '#schema/notation/split.ts'
import { CODE_COLORS, CODE_LEADING, CODE_SIZES, TAB_COLUMNS, type Token } from '../notation/code-colors.ts'
import { type Engines, linesOfCode, typesetPart } from '../notation/engines.ts'
import type { FormulaPiece } from '../notation/formula.ts'

/** Stands for a formula in the plain text. */
const OBJECT = '\ufffc'

export interface ShownRun extends Run {
  formula?: FormulaPiece
  /** It is never bold, and its signs do not join into ligatures. */
  code?: true
}

export interface ShownText extends StyledText {
  body: (Omit<Paragraph, 'runs'> & { runs: ShownRun[] })[]
}

type Style = Omit<Run, 'text'>

/** From an offset in the typed text, to where it lies in the shown one. */
export type Shift = [typed: number, shown: number]

const NO_BREAK = '\u00a0'
const lengthOf = (line: Token[]) => line.reduce((sum, { text }) => sum + [...text].length, 0)

/** Padded to one length, the lines make a panel, which is aligned as a whole. */
function listingOf(engines: Engines, code: string, language: string, size: number): ShownRun[][] {
  const spaced = code.replaceAll('\t', ' '.repeat(TAB_COLUMNS))
  const lines = linesOfCode(engines, spaced, languageNamed(language))
  const columns = Math.max(...lines.map(lengthOf))
  const { ground, ...colors } = CODE_COLORS.dark
  const run = ({ text, role }: Token): ShownRun => ({
    ...{ text: text.replaceAll(' ', NO_BREAK), code: true, font: 'jetbrains-mono' },
    ...{ size: size * CODE_SIZES.listing, color: colors[role], highlight: ground },
  })
  const blank = (count: number): Token => ({ text: ' '.repeat(count), role: 'plain' })
  return lines.map((line) => [blank(1), ...line, blank(columns - lengthOf(line) + 1)].map(run))
}

function show(engines: Engines, text: StyledText, parts: Part[]) {
  // The typed text as one list of runs, in which a paragraph's end carries the next paragraph.
  const typed = text.body.flatMap(({ runs, ...next }, at): (Run & { next?: Omit<Paragraph, 'runs'> })[] => [
    ...(at > 0 ? [{ text: '\n', next }] : []),
    ...runs,
  ])
  let paragraph: ShownText['body'][number] = { ...text.body[0], runs: [] }
  const body = [paragraph]
  const shifts: Shift[] = []
  let [typedAt, shownAt] = [0, 0]
  /** After a block, the style in which the rest of its paragraph goes on, if anything is left of it. */
  let resumed: Omit<Paragraph, 'runs'> | undefined

  function open(style: Omit<Paragraph, 'runs'>): void {
    paragraph = { ...style, runs: [] }
    body.push(paragraph)
    shownAt++
    resumed = undefined
  }
  function add(run: ShownRun): void {
    const rest = resumed ? run.text.replace(/^ *\n?/, '') : run.text
    if (!rest) return
    if (resumed) open(resumed)
    paragraph.runs.push({ ...run, text: rest })
    shownAt += rest.length
  }
  /** A block has lines of its own, and takes the place of a paragraph that has nothing else. */
  function addBlock(lines: ShownRun[][], own: Omit<Paragraph, 'runs'>): void {
    const { runs, ...style } = paragraph
    const after = resumed ?? { ...style, list: undefined, level: (style.level ?? 0) + (style.list ? 1 : 0) }
    const last = runs.at(-1)
    if (last?.text.endsWith('\n')) {
      last.text = last.text.slice(0, -1)
      shownAt--
    }
    for (const [at, line] of lines.entries()) {
      if (at > 0 || last) open({ ...after, ...own, ...(at > 0 && { spaceBefore: 0 }) })
      else Object.assign(paragraph, own)
      line.forEach(add)
    }
    resumed = after
  }
  function take(length: number): typeof typed {
    const taken: typeof typed = []
    for (let left = length, run = typed[0]; run && left > 0; run = typed[0]) {
      taken.push({ ...run, text: run.text.slice(0, left) })
      if (run.text.length > left) typed[0] = { ...run, text: run.text.slice(left) }
      else typed.shift()
      left -= run.text.length
    }
    return taken
  }

  for (const part of parts) {
    shifts.push([typedAt, shownAt])
    typedAt += part.source.length
    const runs = take(part.source.length)
    const style: Style = runs[0] ?? {}
    const size = style.size ?? text.size
    const formula = typesetPart(engines, part, parts)
    if (part.kind === 'formula' && formula && 'pieces' in formula) {
      // A line may break at a space of no width.
      const line = formula.pieces.flatMap((piece, at) => [
        ...(at > 0 ? [{ ...style, text: '\u200b' }] : []),
        { ...style, text: OBJECT, formula: piece },
      ])
      if (part.display) addBlock([line], { align: 'center' })
      else line.forEach(add)
    } else if (part.kind === 'listing')
      addBlock(listingOf(engines, part.text, part.language, size), {
        lineHeight: CODE_LEADING,
        spaceBefore: size / 3,
      })
    else if (part.kind === 'code')
      add({ ...style, text: part.text, code: true, font: 'jetbrains-mono', size: size * CODE_SIZES.code })
    else if (part.kind === 'text' && part.text !== part.source) add({ ...style, text: part.text })
    else for (const { next, ...run } of runs) next ? open(next) : add(run)
  }
  return { text: { ...text, body }, shifts: [...shifts, [typedAt, shownAt] as Shift] }
}

/** A formula that cannot be typeset, or not yet, is shown as it was typed. */
export function shownText(engines: Engines, text: StyledText): { text: ShownText; shifts: Shift[] } {
  const parts = text.literal ? [] : splitNotation(plainText(text.body))
  return hasNotation(parts) ? show(engines, text, parts) : { text, shifts: [] }
}

/** An offset within a formula goes to the formula's end. */
export function shownOffset(shifts: readonly Shift[], offset: number): number {
  const at = shifts.findLastIndex(([typed]) => typed <= offset)
  const [typed, shown] = shifts[at] ?? [0, 0]
  return Math.min(shown + offset - typed, shifts[at + 1]?.[1] ?? Number.POSITIVE_INFINITY)
}
