import { z } from 'zod'
import { PICTURE_SOURCES, SLIDE_COUNTS } from '../ai/prices.ts'
import { AI_TEMPLATES } from '../ai/templates.ts'
import type { Scene } from '../elements/scene.ts'
import { LANGUAGES } from '../language.ts'
import { LIMITS } from '../plans/limits.ts'
import { aiLanguage, generationStatus, phrase, progress } from './ai-fields.ts'
import { byGeneration, type Contract, VISIBLE } from './contract.ts'

const named = z.object({
  language: z.enum(LANGUAGES).optional().describe("Of names. The account's by default"),
})
const languages = z.array(z.object({ code: z.string(), name: z.string() }))

export const listAiLanguages = {
  method: 'GET',
  path: '/presentation/ai/languages',
  summary: 'The languages that AI writes in',
  query: named,
  reply: z.object({ languages }),
} as const satisfies Contract

export const getAiSettings = {
  method: 'GET',
  path: '/presentation/ai/settings',
  summary: 'What AI can do on this server, what it costs, and my tokens',
  query: named,
  reply: z.object({
    enabled: z.boolean().describe('Whether there is a text model'),
    languages,
    num: z.array(z.int()),
    sources: z
      .array(z.enum(PICTURE_SOURCES))
      .describe('Only those that are set up. The first is the default'),
    templates: z.array(
      z.object({
        id: z.int(),
        name: z.string(),
        description: z.string(),
        preview: z.custom<Scene>().describe("A cover in the template, as a presentation's `cover` in lists"),
      }),
    ),
    limits: z.object({ num: z.record(z.string(), z.record(z.string(), z.int())) }),
    aiTokens: z.int(),
    monthlyTokens: z.int(),
    running: z.uuid().nullable().describe('My presentation that is being generated'),
  }),
} as const satisfies Contract

const among = <const Value extends number>(values: readonly Value[]) =>
  z.coerce.number<number>().pipe(z.literal(values, `Expected one of ${values.join(', ')}`))

const deckOrder = z.object({
  topic: phrase(LIMITS.topicLength, 'topic_length'),
  num: among(SLIDE_COUNTS).default(SLIDE_COUNTS[0]),
  id_ai_templates: among(AI_TEMPLATES.map(({ id }) => id)).default(AI_TEMPLATES[0].id),
  lang: aiLanguage.default('ru'),
  source_image: z.enum(PICTURE_SOURCES).optional().describe('By default the first that the settings list'),
  visible: z.boolean().optional().describe(VISIBLE),
})

export const DECK_STEPS = ['outline', 'slides', 'questions', 'pictures'] as const

const steps = z.partialRecord(z.enum(DECK_STEPS), progress)
export type Steps = z.output<typeof steps>

const deckStatus = generationStatus.extend({
  presentationId: z.int().nullable(),
  presentationName: z.string().describe('The topic, until it is ready'),
  steps,
  missing: z
    .object({ pictures: z.int(), slides: z.int() })
    .describe('Pictures that could not be had, and slides with only their outline. Neither is charged for'),
})

export const generateDeck = {
  method: 'POST',
  path: '/presentation/ai/generate',
  summary: 'Start generating a presentation; or, with generation_uuid and no body, ask how it stands',
  query: byGeneration.partial(),
  body: deckOrder.partial({ topic: true }).nullish(),
  reply: deckStatus,
} as const satisfies Contract

export const stopGeneration = {
  method: 'DELETE',
  path: '/presentation/ai/generation',
  summary: 'Stop a generation of any kind, and get its tokens back. One that has ended stays as it is',
  query: byGeneration,
  reply: generationStatus,
} as const satisfies Contract
