import { z } from 'zod'
import { flag, optional, shortText, within } from '../../design/fields.ts'
import { CODE_LANGUAGE_IDS } from '../../notation/languages.ts'
import { LIMITS } from '../../plans/limits.ts'
import { commonProps } from '../element-props.ts'
import { elementType } from '../element-type.ts'
import { FONT_SIZE } from '../text/rich-text.ts'

export const CODE_SCHEMES = ['dark', 'light'] as const

export const code = elementType({
  props: commonProps.extend({
    /** A shared text in the document, so that two people can type in it. */
    source: shortText(LIMITS.textLength),
    /** Without one, nothing is highlighted. */
    language: optional(z.enum(CODE_LANGUAGE_IDS)),
    scheme: z.enum(CODE_SCHEMES).catch('dark'),
    numbered: flag(true),
    /** The type is smaller where the code would not fit its frame. */
    size: within(FONT_SIZE).catch(28),
  }),
  size: { width: 880, height: 420 },
  text: ({ source }) => source,
})
