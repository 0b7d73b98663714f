import type { Frame } from '../frame.ts'

/** A QR code, dark on a white card so that any camera reads it. */
export interface QrElement {
  kind: 'qr'
  frame: Frame
  content: string
}

export function qrElement(props: Omit<QrElement, 'kind'>): QrElement {
  return { ...props, kind: 'qr' }
}
