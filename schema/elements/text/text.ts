import { z } from 'zod'
import { optional } from '../../design/fields.ts'
import { elementType } from '../element-type.ts'
import { plainText } from './plain-text.ts'
import { textBoxProps } from './text-box.ts'

const role = z.enum(['title', 'subtitle', 'body', 'itemTitle', 'item', 'number', 'quote', 'caption'])
export type TextRole = z.output<typeof role>

export const text = elementType({
  /** `role` says what the text is for in its layout. */
  props: textBoxProps.extend({ role: optional(role) }),
  size: { width: 520, height: 60 },
  text: ({ body }) => plainText(body),
})
