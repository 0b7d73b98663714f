import type { ElementOf } from '#schema/elements/element.ts'
import type { Box } from '#schema/elements/frame.ts'
import { CODE_COLORS, TAB_COLUMNS, type Token } from '../notation/code-colors.ts'
import { linesOfCode } from '../notation/engines.ts'
import { type Painter, remember, type Setting } from '../painter.ts'
import { label, paintText } from '../text/paint-text.ts'
import type { ShownText } from '../text/shown-text.ts'

type Code = ElementOf<'code'>

const LEADING = 1.4
/** In sizes of the type. Every letter of the font is as wide. */
const [COLUMN, PADDING] = [0.6, 0.9]
/** Columns between a line's number and its code. */
const GUTTER = 2
const SMALLEST_SIZE = 2
const HINT_OPACITY = 0.8

interface Placed {
  text: ShownText
  area: Box
}

export const untabbed = (line: string) =>
  line.split('\t').reduce((done, next) => done + ' '.repeat(TAB_COLUMNS - (done.length % TAB_COLUMNS)) + next)

function layOutAnew({ host }: Setting, element: Code): { code: Placed; numbers: Placed | undefined } {
  const { source, language, scheme, numbered, frame } = element
  const typed = source.split('\n')
  const digits = String(typed.length).length
  const gutter = numbered ? (digits + GUTTER) * COLUMN : 0
  const widthOf = (line: string) =>
    /^[ -~]*$/.test(line)
      ? line.length * COLUMN
      : host.measure(line, '400 100px "JetBrains Mono Variable", monospace') / 100
  const widest = Math.max(...typed.map((line) => widthOf(untabbed(line))))
  const fitting = Math.min(
    element.size,
    frame.width / (2 * PADDING + gutter + widest),
    frame.height / (2 * PADDING + typed.length * LEADING),
  )
  const size = Math.max(SMALLEST_SIZE, Math.floor(fitting * 4) / 4)
  const colors = CODE_COLORS[scheme]

  function place(lines: Token[][], left: number): Placed {
    const body = lines.map((line) => ({
      runs: line.map(({ text, role }) => ({ text, color: colors[role], code: true as const })),
    }))
    const style = {
      font: 'jetbrains-mono',
      align: 'left',
      valign: 'top',
      fit: 'overflow',
      wrap: false,
    } as const
    const [x, y] = [(PADDING + left) * size, PADDING * size]
    return {
      text: {
        ...label('', {
          ...style,
          size,
          lineHeight: LEADING,
          color: colors.plain,
          tabSize: TAB_COLUMNS * COLUMN * size,
        }),
        body,
      },
      area: { x, y, width: Math.max(0, frame.width - x - y), height: Math.max(0, frame.height - 2 * y) },
    }
  }
  const numbers = typed.map((_, at): Token[] => [{ text: String(at + 1).padStart(digits), role: 'comment' }])
  return {
    code: place(linesOfCode(host, source, language ?? undefined), gutter),
    numbers: numbered ? place(numbers, 0) : undefined,
  }
}

/** A layout is remembered by an object, and code is a string. So each has an object that stands for it. */
const keys = new Map<string, object>()
const KEYS_KEPT = 200

/** The code and its line numbers, at the largest size at which they fit the frame. */
export function layOutCode(setting: Setting, element: Code) {
  const { source, language, scheme, numbered, size, frame } = element
  const key = keys.get(source) ?? {}
  if (keys.size >= KEYS_KEPT) keys.clear()
  keys.set(source, key)
  const inputs = [language, scheme, numbered, size, frame.width, frame.height]
  return remember(setting.host, key, inputs, () => layOutAnew(setting, element))
}

export const codePainter: Painter<Code> = {
  clipped: true,
  // The editor lays only a caret over it, so it is painted while it is edited too.
  paint(brush, element) {
    const { context, host } = brush
    const { code, numbers } = layOutCode(brush, element)
    if (!element.fill) {
      context.fillStyle = CODE_COLORS[element.scheme].ground
      context.fillRect(0, 0, element.frame.width, element.frame.height)
    }
    if (numbers) paintText(brush, numbers.text, numbers.area)
    paintText(brush, code.text, code.area)
    const hint = element.source === '' && host.hint?.(element)
    if (!hint) return
    context.globalAlpha *= HINT_OPACITY
    paintText(brush, { ...code.text, body: [{ runs: [{ text: hint }] }] }, code.area)
  },
  textAt: (setting, element) => layOutCode(setting, element).code,
}
