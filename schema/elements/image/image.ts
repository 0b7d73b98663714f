import { z } from 'zod'
import { fileId, flag, optional, SHARE, shortText, within } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { commonProps } from '../element-props.ts'
import { elementType } from '../element-type.ts'

import { outline } from '../shape/outline.ts'
import { credit } from './credit.ts'

export const PICTURE_FITS = ['cover', 'contain', 'stretch'] as const
const extent = within({ min: 0.01, max: 1 })

export const image = elementType({
  props: commonProps.extend({
    /** Null in a layout's empty place for a picture. */
    file: optional(fileId),
    alt: shortText(LIMITS.titleLength),
    /** The words that the picture shows, such as a page's. */
    transcript: shortText(LIMITS.textLength),
    /** Shown in a corner. It belongs to the file, and is replaced with it. */
    credit,
    /** The part that is shown, in shares of the picture's size. */
    crop: optional(z.object({ x: within(SHARE), y: within(SHARE), width: extent, height: extent })),
    scaling: z.enum(PICTURE_FITS).catch('cover'),
    mirrored: flag(),
    /** What it is cut to. */
    outline,
  }),
  size: { width: 640, height: 480 },
  text: ({ alt, transcript }) => [alt, transcript].filter(Boolean).join('\n'),
  label: ({ alt, transcript }) => alt || transcript,
  files: ({ file }) => (file ? [file] : []),
})
