import { z } from 'zod'
import { border, commonProps } from '../element-props.ts'
import { elementType } from '../element-type.ts'

export const LINE_ENDS = ['none', 'arrow', 'dot'] as const
const end = z.enum(LINE_ENDS).catch('none')

/** It runs across the middle of its frame, and is drawn with its `border`. */
export const line = elementType({
  props: commonProps.extend({
    border: border.catch({ color: 'text', width: 5, style: 'solid' }),
    start: end,
    end,
  }),
  size: { width: 360, height: 0 },
  text: () => '',
})
