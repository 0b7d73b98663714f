import { z } from 'zod'
import { isCategory } from '../deck/categories.ts'
import { slideDraft } from '../deck/deck.ts'
import { deckSettings } from '../deck/settings.ts'
import type { Background } from '../design/look.ts'
import { THEME_IDS } from '../design/themes.ts'
import type { SlideElement } from '../elements/element.ts'
import type { Scene } from '../elements/scene.ts'
import { MEMBER_ROLES } from '../plans/can.ts'
import { LIMITS } from '../plans/limits.ts'
import { planLimits } from '../plans/tariffs.ts'
import { byPresentation, type Contract, done, fails, id, line, onOrOff, paging, VISIBLE } from './contract.ts'
import { settingFields } from './settings.ts'

export const role = z.enum(['owner', ...MEMBER_ROLES])
const deckName = line(LIMITS.deckNameLength, 'deck_name_required', 'deck_name_long')

export const presentation = z.object({
  id: z.int(),
  type: z.literal('presentation'),
  name: z.string(),
  visible: z.boolean(),
  id_category: z.int(),
  slideCount: z.int(),
  date_creation: z.iso.datetime(),
  last_modified: z.iso.datetime(),
  role,
  ownerName: z.string(),
  id_folder: z.int().nullable().describe('Where I keep it'),
  cover: z.custom<Scene>().describe("The first slide's still picture: its look and its elements"),
  ...settingFields,
})

export type Presentation = z.output<typeof presentation>

export const presentationPage = z.object({ presentations: z.array(presentation), totalCount: z.int() })

export const SORTS = [
  'date_creation',
  'date_creation-reverse',
  'last_modified',
  'name',
  'name-reverse',
] as const
export type Sort = (typeof SORTS)[number]
export const sort = z.enum(SORTS).catch('last_modified')

export const createPresentation = {
  method: 'POST',
  path: '/presentation/create',
  summary: 'Create a presentation',
  // Room for any deck, since unsent work is rescued this way.
  bodyLimit: LIMITS.deckBytes,
  body: z.object({
    name: deckName,
    visible: onOrOff.optional().describe(VISIBLE),
    id_folder: id.optional(),
    id_category: z.int(fails('category_required')).refine(isCategory, fails('category_required')),
    slides: z
      .array(slideDraft)
      .max(LIMITS.slidesPerDeck)
      .optional()
      .describe('One empty question by default'),
    theme: z.enum(THEME_IDS).optional(),
    settings: deckSettings.optional(),
    sections: z
      .array(
        z.object({
          name: z.string().max(LIMITS.labelLength),
          start: z.int().describe("Its first slide's index"),
        }),
      )
      .max(LIMITS.sectionsPerDeck)
      .optional(),
  }),
  reply: z.object({ id: z.int() }),
} as const satisfies Contract

export const listPresentations = {
  method: 'GET',
  path: '/presentation/list',
  summary: 'List my presentations and those shared with me',
  query: z.object({
    ...paging,
    sort: sort.default('date_creation'),
    can: z.enum(['read', 'present']).default('read').describe('Only those that I may do this with'),
  }),
  reply: presentationPage,
} as const satisfies Contract

export const getPresentation = {
  method: 'GET',
  path: '/presentation/settings',
  summary: "A presentation's settings, and my role in it",
  query: byPresentation,
  reply: presentation,
} as const satisfies Contract

export const getDeckLimits = {
  method: 'GET',
  path: '/presentation/limits',
  summary: 'What my plan and its owner’s let me do with a presentation',
  query: byPresentation,
  reply: planLimits,
} as const satisfies Contract

export const renamePresentation = {
  method: 'PATCH',
  path: '/presentation/rename',
  summary: 'Rename a presentation; open editors see it',
  query: z.object({ name: deckName }),
  body: z.object({ id }),
  reply: done,
} as const satisfies Contract

const option = z.object({
  id: z.string(),
  content: z.string(),
  priority: z.int().describe('Its place among the options, from 0'),
  value: z
    .number()
    .optional()
    .describe(
      "1 for a right option and 0 for a wrong one, for collaborators only; or a wheel section's weight",
    ),
  pair: z.string().optional().describe('What it matches. Anyone but a collaborator gets the pairs mixed up'),
  picture: z.string().optional().describe("A file's id"),
  title: z.string().optional().describe("A wheel section's text"),
  colorProfile: z.object({ backgroundColor: z.string(), color: z.string() }).optional(),
})

export const listSlides = {
  method: 'GET',
  path: '/presentation/slides',
  summary: "A presentation's slides, in order",
  query: byPresentation,
  reply: z.object({
    slides: z.array(
      z.object({
        id: z.string(),
        idSlideType: z.int(),
        hidden: z.boolean(),
        notes: z.string().optional().describe('For collaborators only'),
        background: z.custom<Background | null>(),
        colorProfile: z.object({ name: z.string(), colors: z.array(z.string()) }),
        contentSlide: z
          .array(z.object({ content: z.string(), element: z.custom<SlideElement>().optional() }))
          .describe("A content slide's elements from back to front, or any other slide's title"),
        survey: z.array(z.object({ options: z.array(option) })),
        settings: z.record(z.string(), z.unknown()),
      }),
    ),
  }),
} as const satisfies Contract

export const listCategories = {
  method: 'GET',
  path: '/categorylist',
  summary: 'The categories of presentations',
  guest: true,
  reply: z.object({ categories: z.array(z.object({ id: z.int(), name: z.string() })) }),
} as const satisfies Contract
