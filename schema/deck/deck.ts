import { z } from 'zod'
import { ANSWER_PROFILES, type AnswerProfile } from '../design/answers.ts'
import { background } from '../design/fields.ts'
import type { Background } from '../design/look.ts'
import type { ThemeId } from '../design/themes.ts'
import { compact, ELEMENT_KINDS, filesOf } from '../elements/registry.ts'
import type { Language } from '../language.ts'
import { LIMITS } from '../plans/limits.ts'
import { askingOf } from '../slide-types/asking.ts'
import { optionDraft } from '../slide-types/option.ts'
import {
  KNOWN_KINDS,
  type KnownKind,
  SLIDE_TYPES,
  type SlideKind,
  type SlideParts,
  typeOf,
} from '../slide-types/registry.ts'
import type { SlideContent } from '../slide-types/slide-type.ts'
import type { DeckSettings } from './settings.ts'

export interface Slide<Kind extends SlideKind = SlideKind>
  extends SlideContent<SlideParts[Kind]['settings']> {
  id: string
  type: Kind
  /** Sessions skip it. */
  hidden: boolean
  notes: string
  background: Background | null
  answers: AnswerProfile
}

export const isKnown = (slide: Slide): slide is Slide<KnownKind> => slide.type !== 'unknown'

export interface Section {
  id: string
  name: string
  /** The index of its first slide. It runs to the start of the next section, and may be empty. */
  start: number
}

/** A deck as plain, validated data. */
export interface Deck {
  name: string
  categoryId: number
  theme: ThemeId
  settings: DeckSettings
  slides: readonly Slide[]
  sections: readonly Section[]
}

/** Properties that it leaves out, or gets wrong, take their defaults. */
export const elementDraft = z.looseObject({ kind: z.enum(ELEMENT_KINDS) })

/** A slide that is not in a deck yet. What it leaves out takes its default. */
export const slideDraft = z
  .object({
    id: z
      .string()
      .max(32)
      .optional()
      .describe('What links from the other new slides call it. It gets a new one'),
    type: z.enum(KNOWN_KINDS),
    title: z.string().max(LIMITS.titleLength),
    options: z.array(optionDraft).max(LIMITS.wheelSections),
    settings: z.record(z.string(), z.unknown()).optional(),
    elements: z.array(elementDraft).max(LIMITS.elementsPerSlide).optional(),
    notes: z.string().max(LIMITS.notesLength).optional(),
    hidden: z.boolean().optional(),
    background: background.optional(),
    answers: z.enum(ANSWER_PROFILES).optional(),
  })
  .refine(
    ({ type, options }) =>
      options.length <= Math.max(LIMITS.optionsPerSlide, SLIDE_TYPES[type].optionCount.max),
    {
      path: ['options'],
      error: 'More options than this type of slide takes',
    },
  )

export type SlideDraft = z.output<typeof slideDraft> & {
  /** It keeps its `id` if that is free. Only for the server: two editors could both find it free. */
  keepsId?: boolean
}

export function blankSlide(type: KnownKind, language: Language): SlideDraft {
  return { type, ...SLIDE_TYPES[type].blank(language) }
}

/** Drafts that copy these slides. One of an unknown kind cannot be copied, and is left out. */
export function draftsOf(slides: readonly Slide[]): SlideDraft[] {
  return slides.flatMap(({ type, options, settings, elements, ...rest }) => {
    if (type === 'unknown') return []
    const copies = options.map(({ id: _id, ...option }) => option)
    return [{ ...rest, type, options: copies, settings: { ...settings }, elements: elements.map(compact) }]
  })
}

function withoutSecrets(slide: Slide): Slide['settings'] {
  const { settings, secretSettings = [] } = typeOf(slide)
  const isOpen = ([name]: [string, unknown]) => name !== 'explanation' && !secretSettings.includes(name)
  return settings.parse(
    Object.fromEntries(Object.entries(slide.settings).filter(isOpen)),
  ) as Slide['settings']
}

/** What is shown to someone who is no collaborator: no keys, no notes, and nothing hidden. */
export function publicSlides(slides: readonly Slide[]): Slide[] {
  return slides
    .filter(({ hidden }) => !hidden)
    .map((slide) => ({
      ...slide,
      notes: '',
      settings: withoutSecrets(slide),
      options: (typeOf(slide).withoutKey?.(slide) ?? slide.options).map((option) => ({
        ...option,
        correct: false,
      })),
      elements: slide.elements.filter(({ hidden }) => !hidden),
    }))
}

/** As `publicSlides`, but with the keys. */
export function keyedSlides(slides: readonly Slide[]): Slide[] {
  const keyed = new Map(slides.map(({ id, options, settings }) => [id, { options, settings }]))
  return publicSlides(slides).map((slide) => ({ ...slide, ...keyed.get(slide.id) }))
}

/** What a copy of a public deck has: no notes, nothing hidden, and keys only if the author allows that. */
export function copyableSlides({ slides, settings }: Deck): Slide[] {
  return settings.copyKeys ? keyedSlides(slides) : publicSlides(slides)
}

export function slidesIn({ slides, sections }: Deck, sectionId: string): readonly Slide[] {
  const index = sections.findIndex(({ id }) => id === sectionId)
  return index < 0 ? [] : slides.slice(sections[index]?.start, sections[index + 1]?.start)
}

/** The uploaded files that a deck shows. */
export function deckFiles({ settings, slides }: Deck): string[] {
  const shown = slides.flatMap((slide) => [
    slide.background?.picture,
    askingOf(slide).picture,
    ...slide.options.map(({ picture }) => picture),
    ...slide.elements.flatMap(filesOf),
  ])
  return [...new Set([settings.logo, ...shown])].filter((file) => typeof file === 'string')
}
