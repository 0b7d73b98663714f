import { and, eq } from 'drizzle-orm'
import type { AiLanguage } from '#schema/ai/languages.ts'
import { deckCost, type PictureSource, pictureCount } from '#schema/ai/prices.ts'
import { AI_TEMPLATES } from '#schema/ai/templates.ts'
import { cutTo } from '#schema/ai/text-room.ts'
import { ApiError } from '#schema/api/errors.ts'
import { generations } from '#schema/db/ai.ts'
import type { Database } from '#schema/db/database.ts'
import { DEFAULT_SETTINGS } from '#schema/deck/settings.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { createDeck } from '../../library/create-deck.ts'
import { notify } from '../../notifications/notify.ts'
import { admitDeck } from '../../plans/enforce.ts'
import { within } from '../../platform/deadline.ts'
import type { Services } from '../../services.ts'
import { isPending } from '../generations/end.ts'
import { logFault, startGeneration } from '../generations/run.ts'
import { asker, chatOf } from '../model/ask.ts'
import { drawPicture, findPicture } from '../pictures/obtain.ts'
import { composeDeck, type PictureWish, stepsOf } from './compose.ts'
import { TEMPLATE_TEXTS } from './template-texts.ts'

/** What is not done by then is left out, so that the rest can still be saved. */
const WRITING_MS = (LIMITS.generationSeconds - 10) * 1000
const SEARCH_MS = 45_000
const NAME_LENGTH = 120

/** In the order of preference: the first is the default. */
export function sourcesOf({ pictureSources }: Services): PictureSource[] {
  const order = ['web', 'stock', 'none', 'generated'] as const
  return order.filter((source) => source === 'none' || pictureSources.offered.includes(source))
}

export async function runningDeck(db: Database, userId: number): Promise<string | null> {
  const [row] = await db
    .select({ id: generations.id })
    .from(generations)
    .where(and(eq(generations.userId, userId), eq(generations.kind, 'deck'), isPending))
  return row?.id ?? null
}

function pictureSeeker(services: Services, userId: number, source: PictureSource, signal: AbortSignal) {
  const taken = new Set<string>()
  async function seek({ keywords, title, ratio }: PictureWish) {
    const query = cleanLine(keywords, 100)
    if (source === 'none') return undefined
    if (source !== 'generated')
      return within(signal, SEARCH_MS, new ApiError('ai_timeout'), (limited) =>
        findPicture(services, userId, { source, query, ratio, taken }, limited),
      )
    const prompt = `${query}. A clean illustration for a presentation slide, with no text or letters in it.`
    return {
      ...(await drawPicture(services, userId, { prompt, ratio }, signal)),
      alt: cutTo(title, NAME_LENGTH),
    }
  }
  return (wish: PictureWish) =>
    seek(wish).catch((error: unknown) => void logFault(services, error, 'A picture'))
}

interface Order {
  topic: string
  slideCount: number
  templateId: number
  language: AiLanguage
  source?: PictureSource
  visible?: boolean
}

export function generateDeck(services: Services, userId: number, order: Order): Promise<string> {
  const chat = chatOf(services)
  const { topic, slideCount, language, source = sourcesOf(services)[0] ?? 'none' } = order
  if (!sourcesOf(services).includes(source)) throw new ApiError('picture_source_off')
  const template = AI_TEMPLATES.find(({ id }) => id === order.templateId) ?? AI_TEMPLATES[0]
  const size = { template, slides: slideCount, pictures: source === 'none' ? 0 : pictureCount(slideCount) }
  const brief = { topic, language, occasion: TEMPLATE_TEXTS[template.key].brief }

  // Settled at the start, so that a plan which ends meanwhile publishes nothing.
  let visible = false
  async function check(tx: Database): Promise<void> {
    if (await runningDeck(tx, userId)) throw new ApiError('generation_running')
    visible = await admitDeck(services, tx, userId, { visible: order.visible, slides: slideCount })
  }

  return startGeneration(
    services,
    { userId, kind: 'deck', subject: topic, cost: deckCost(slideCount, source), steps: stepsOf(size), check },
    async ({ signal, steps }) => {
      const { outline, slides, missing } = await within(
        signal,
        WRITING_MS,
        new ApiError('ai_timeout'),
        (limited) =>
          composeDeck({
            ...{ ...size, brief, steps },
            ask: asker(chat, limited),
            picture: pictureSeeker(services, userId, source, limited),
            onFault: (error) => logFault(services, error, 'A slide'),
          }),
      )
      const name = cleanLine(cutTo(outline.title, NAME_LENGTH), LIMITS.deckNameLength)
      const settings = { ...DEFAULT_SETTINGS, description: cutTo(outline.subtitle, LIMITS.labelLength) }
      const { theme, categoryId } = template
      return {
        result: { name, missing },
        cost: deckCost(slideCount - missing.slides, source, size.pictures - missing.pictures),
        async save(tx) {
          const deck = { ownerId: userId, name, slides, theme, categoryId, settings, visible }
          const deckId = await createDeck(services, deck, tx)
          await notify(services, tx, { kind: 'generation_done', userId, deckId, subject: name })
          return deckId
        },
      }
    },
  )
}
