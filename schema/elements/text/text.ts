import type { Frame } from '../frame.ts'

export interface TextElement {
  kind: 'text'
  frame: Frame
  text: string
  color: string
  /** The largest size: the text shrinks until it fits its frame. */
  size: number
  weight: number
  align: 'left' | 'center'
}

const DEFAULTS = { color: '#000000', size: 32, weight: 600, align: 'left' } as const

export function textElement(props: Pick<TextElement, 'frame' | 'text'> & Partial<TextElement>): TextElement {
  return { ...DEFAULTS, ...props, kind: 'text' }
}
