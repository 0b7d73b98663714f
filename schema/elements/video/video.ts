import { optional, shortText } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { commonProps, url } from '../element-props.ts'
import { elementType } from '../element-type.ts'

export const video = elementType({
  /** A player is made only from what `parseVideo` finds in `url`, never from `url` itself. */
  props: commonProps.extend({ url: optional(url), title: shortText(LIMITS.labelLength) }),
  size: { width: 800, height: 450 },
  text: ({ title }) => title,
})
