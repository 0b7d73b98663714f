import { shortText } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { commonProps } from '../element-props.ts'
import { elementType } from '../element-type.ts'

/** A QR code, dark on a white card so that any camera reads it. */
export const qr = elementType({
  props: commonProps.extend({ content: shortText(LIMITS.labelLength) }),
  size: { width: 320, height: 320 },
  text: ({ content }) => content,
})
