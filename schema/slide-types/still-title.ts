import { THEME } from '../deck/theme.ts'
import type { Frame } from '../elements/frame.ts'
import { type TextElement, textElement } from '../elements/text/text.ts'

export function stillTitle(text: string, frame: Frame): TextElement {
  return textElement({ frame, text, color: THEME.text, size: 72, weight: 700, align: 'center' })
}
