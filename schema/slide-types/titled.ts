import { z } from 'zod'
import type { SlideContent, SlideType } from './slide-type.ts'

export type TitledType = SlideType<object, { title: string }>

/** What slides share that have a title and nothing to answer. */
export const titledRules = {
  family: 'content',
  settings: z.object({}),
  optionCount: { min: 0, max: 0 },
  problems: () => [],
  view: ({ title }: SlideContent<object>) => ({ title }),
} satisfies Partial<TitledType>
