import { PRICES } from '#schema/ai/prices.ts'
import { artOrder, generateArt } from '#schema/api/ai-pictures.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Route } from '../../http/route.ts'
import type { Services } from '../../services.ts'
import { startGeneration } from '../generations/run.ts'
import { ownGeneration, statusOf } from '../generations/status.ts'
import { drawPicture } from '../pictures/obtain.ts'

function startArt(
  services: Services,
  userId: number,
  body: { text?: string } | null | undefined,
): Promise<string> {
  if (!body?.text) throw new ApiError('prompt_length')
  const { data, error } = artOrder.safeParse(body)
  if (error) throw new ApiError('invalid_request', `width_ratio: ${error.issues[0]?.message}`)
  if (!services.pictureSources.offered.includes('generated')) throw new ApiError('picture_source_off')
  const wish = { prompt: data.text, ratio: data.width_ratio / data.height_ratio }
  return startGeneration(
    services,
    { userId, kind: 'art', subject: wish.prompt, cost: PRICES.art },
    async ({ signal }) => ({
      result: await drawPicture(services, userId, wish, signal),
    }),
  )
}

export function artRoutes(route: Route, services: Services): void {
  route(generateArt, async ({ query, body, me: { userId } }) => {
    const id = query.generation_id ?? (await startArt(services, userId, body))
    const row = await ownGeneration(services, userId, id, 'art')
    return { ...(await statusOf(services, row)), generationId: id, picture: row.result }
  })
}
