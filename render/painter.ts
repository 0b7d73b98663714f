/** What a browser's canvas and a server's have in common. */
export type Context = Pick<
  CanvasRenderingContext2D,
  | 'save'
  | 'restore'
  | 'scale'
  | 'beginPath'
  | 'lineTo'
  | 'rect'
  | 'roundRect'
  | 'fill'
  | 'fillRect'
  | 'fillText'
  | 'measureText'
  | 'fillStyle'
  | 'font'
  | 'textAlign'
  | 'textBaseline'
>

export type Painter<Element> = (context: Context, element: Element) => void

export const FONT_FAMILY = '"Inter Variable", sans-serif'
