// What texts and shapes share: rich text in a frame, and the style that it has where it says nothing else.
import { z } from 'zod'
import { color, flag, optional, within } from '../../design/fields.ts'
import { type CommonProps, commonProps, stroke, textShadow } from '../element-props.ts'
import { ALIGNMENTS, FONT_SIZE, font, LINE_HEIGHT, richText } from './rich-text.ts'

export const VERTICAL_ALIGNMENTS = ['top', 'middle', 'bottom'] as const
/** What happens to text that is too long: the frame grows, the text shrinks, or it runs over the frame. */
export const TEXT_FITS = ['grow', 'shrink', 'overflow'] as const
export const PADDING = { min: 0, max: 200 } as const
export const SPACING = { min: 0, max: 3 } as const

const side = within({ min: -1000, max: 1000 })

export const textBoxProps = commonProps.extend({
  body: richText,
  font: font.catch('body'),
  size: within(FONT_SIZE).catch(32),
  color: color.catch('text'),
  bold: flag(),
  italic: flag(),
  underline: flag(),
  strike: flag(),
  align: z.enum(ALIGNMENTS).catch('left'),
  valign: z.enum(VERTICAL_ALIGNMENTS).catch('top'),
  lineHeight: within(LINE_HEIGHT).catch(1.25),
  /** Between paragraphs, as a share of the size. */
  spacing: within(SPACING).catch(0),
  padding: within(PADDING).catch(10),
  /** In place of `padding`, clockwise from the top. */
  insets: optional(z.tuple([side, side, side, side])),
  /** Without it, lines break only where they were broken. */
  wrap: flag(true),
  /** Between tab stops. Without it, a tab is as wide as a space. */
  tabSize: optional(within({ min: 1, max: 1000 })),
  fit: z.enum(TEXT_FITS).catch('grow'),
  textShadow: optional(textShadow),
  textStroke: optional(stroke),
})

export type TextBox = z.output<typeof textBoxProps>

/** All that it takes to lay a text out. */
export type StyledText = Omit<
  TextBox,
  Exclude<keyof CommonProps, 'fill'> | 'padding' | 'insets' | 'wrap' | 'tabSize' | 'textShadow' | 'textStroke'
> &
  Partial<Pick<TextBox, 'wrap' | 'tabSize'>> & {
    /** It is shown as it was typed, with no formulas or code. */
    literal?: boolean
  }
