// What Tab and Enter do in code.
import { TAB_COLUMNS } from '#render/notation/code-colors.ts'

export interface Typed {
  value: string
  selectionStart: number
  selectionEnd: number
}

const STEP = ' '.repeat(TAB_COLUMNS)
const ONE_STEP = new RegExp(`^(\\t| {1,${TAB_COLUMNS}})`)
const OPENS_BLOCK = /([:{[(]|\bbegin)\s*$/i

const lineStart = ({ value, selectionStart }: Typed) => value.slice(0, selectionStart).lastIndexOf('\n') + 1

function typing({ value, selectionStart, selectionEnd }: Typed, text: string): Typed {
  const caret = selectionStart + text.length
  return {
    value: value.slice(0, selectionStart) + text + value.slice(selectionEnd),
    selectionStart: caret,
    selectionEnd: caret,
  }
}

/** Changes the start of each line that the selection touches. */
function shifting(typed: Typed, shift: (line: string) => string): Typed {
  const { value, selectionStart, selectionEnd } = typed
  const from = lineStart(typed)
  const to = `${value}\n`.indexOf('\n', Math.max(selectionStart, selectionEnd - 1))
  const lines = value.slice(from, to).split('\n')
  const [first = '', shifted] = [lines[0], lines.map(shift).join('\n')]
  return {
    value: value.slice(0, from) + shifted + value.slice(to),
    selectionStart:
      selectionStart === from ? from : Math.max(from, selectionStart + shift(first).length - first.length),
    selectionEnd: Math.max(from, selectionEnd + shifted.length - (to - from)),
  }
}

export function indent(typed: Typed): Typed {
  if (typed.selectionStart < typed.selectionEnd) return shifting(typed, (line) => line && STEP + line)
  return typing(typed, STEP.slice((typed.selectionStart - lineStart(typed)) % TAB_COLUMNS))
}

export const outdent = (typed: Typed): Typed => shifting(typed, (line) => line.replace(ONE_STEP, ''))

/** The new line is indented as this one, and a step further after what opens a block. */
export function breakLine(typed: Typed): Typed {
  const before = typed.value.slice(lineStart(typed), typed.selectionStart)
  const own = /^[ \t]*/.exec(before)?.[0] ?? ''
  const step = own.includes('\t') ? '\t' : STEP
  return typing(typed, `\n${own}${OPENS_BLOCK.test(before) ? step : ''}`)
}
