import { z } from 'zod'
import { color, shortText } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { commonProps } from '../element-props.ts'
import { elementType } from '../element-type.ts'
import { CHANNELS, contactText } from './channels.ts'

export const contact = elementType({
  props: commonProps.extend({
    channel: z.enum(CHANNELS).catch('phone'),
    /** As it was typed. A link is made only from what `parseContact` finds in it. */
    address: shortText(LIMITS.labelLength),
    /** Shown in place of the address. */
    label: shortText(LIMITS.labelLength),
    color: color.catch('text'),
  }),
  size: { width: 480, height: 80 },
  text: (element) => contactText(element),
})
