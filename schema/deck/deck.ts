import { z } from 'zod'
import type { Language } from '../language.ts'
import { LIMITS } from '../plans/limits.ts'
import {
  KNOWN_KINDS,
  type KnownKind,
  SLIDE_TYPES,
  type SlideKind,
  type SlideParts,
} from '../slide-types/registry.ts'
import type { SlideContent } from '../slide-types/slide-type.ts'

export interface Slide<Kind extends SlideKind = SlideKind>
  extends SlideContent<SlideParts[Kind]['settings']> {
  id: string
  type: Kind
}

/** A deck as plain, validated data. */
export interface Deck {
  name: string
  categoryId: number
  slides: readonly Slide[]
}

/** A slide that is not in a deck yet. Settings that it leaves out take their defaults. */
export const slideDraft = z.object({
  type: z.enum(KNOWN_KINDS),
  title: z.string().max(LIMITS.titleLength),
  options: z
    .array(z.object({ text: z.string().max(LIMITS.optionLength), correct: z.boolean() }))
    .max(LIMITS.optionsPerSlide),
  settings: z.record(z.string(), z.unknown()).optional(),
})

export type SlideDraft = z.output<typeof slideDraft>

export function blankSlide(type: KnownKind, language: Language): SlideDraft {
  return { type, ...SLIDE_TYPES[type].blank(language) }
}

/** Drafts that copy these slides. One of an unknown kind cannot be copied, and is left out. */
export function draftsOf(slides: readonly Slide[]): SlideDraft[] {
  return slides.flatMap(({ type, title, options, settings }) => {
    if (type === 'unknown') return []
    const copies = options.map(({ text, correct }) => ({ text, correct }))
    return [{ type, title, options: copies, settings: { ...settings } }]
  })
}
