import { PRICES } from '#schema/ai/prices.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Services } from '../../services.ts'
import { startGeneration } from '../generations/run.ts'
import { drawPicture } from '../pictures/obtain.ts'

/** Starts drawing a picture, and returns the generation's id. */
export function startArt(
  services: Services,
  userId: number,
  wish: { prompt: string; ratio: number },
): Promise<string> {
  if (!services.pictureSources.offered.includes('generated')) throw new ApiError('picture_source_off')
  return startGeneration(
    services,
    { userId, kind: 'art', subject: wish.prompt, cost: PRICES.art },
    async ({ signal }) => ({ result: await drawPicture(services, userId, wish, signal) }),
  )
}
