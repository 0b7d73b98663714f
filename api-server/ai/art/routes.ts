import { artOrder, generateArt } from '#schema/api/ai-pictures.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Route } from '../../http/route.ts'
import type { Services } from '../../services.ts'
import { ownGeneration, statusOf } from '../generations/status.ts'
import { startArt } from './start-art.ts'

/** The contract leaves the body optional, since the same call asks how a drawing stands. */
function wishIn(body: { text?: string } | null | undefined) {
  if (!body?.text) throw new ApiError('prompt_length')
  const { data, error } = artOrder.safeParse(body)
  if (error) throw new ApiError('invalid_request', `width_ratio: ${error.issues[0]?.message}`)
  return { prompt: data.text, ratio: data.width_ratio / data.height_ratio }
}

export function artRoutes(route: Route, services: Services): void {
  route(generateArt, async ({ query, body, me: { userId } }) => {
    const id = query.generation_id ?? (await startArt(services, userId, wishIn(body)))
    const row = await ownGeneration(services, userId, id, 'art')
    return { ...(await statusOf(services, row)), generationId: id, picture: row.result }
  })
}
