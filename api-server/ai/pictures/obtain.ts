// Pictures from outside, made a user's own files.

import type { SearchSource, StoredPicture } from '#schema/api/ai-pictures.ts'
import { ApiError, hasCode } from '#schema/api/errors.ts'
import type { Size } from '#schema/elements/frame.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { convertPicture, partAt } from '../../media/foreign-picture.ts'
import { storePicture } from '../../media/pictures.ts'
import { untilAborted } from '../../platform/deadline.ts'
import type { Services } from '../../services.ts'
import type { Drawing } from './image-model.ts'
import type { FoundPicture, Orientation } from './search-engine.ts'

const TRIES = 4
/** Of the part that is shown. Less is a blur on a projector. */
const LEAST_SIDE = 560

export type Takeable = Pick<FoundPicture, 'service' | 'url' | 'alt' | 'credit'>

const orientationOf = (ratio: number): Orientation | undefined =>
  // Few photos are square, and any can be cut so.
  ratio > 1.15 ? 'landscape' : ratio < 0.87 ? 'portrait' : undefined

function isLargeEnough(size: Size, ratio: number): boolean {
  const { width, height } = partAt(size, ratio)
  return Math.max(width, height) >= LEAST_SIDE
}

async function fetchFound({ pictureSources }: Services, { service, url }: Takeable, signal: AbortSignal) {
  return convertPicture(await pictureSources.download(service, url, signal))
}

export async function takeFound(
  services: Services,
  userId: number,
  found: Takeable,
  signal: AbortSignal,
): Promise<StoredPicture> {
  const { content } = await fetchFound(services, found, signal)
  return { ...(await storePicture(services, userId, content)), alt: found.alt, credit: found.credit }
}

/**
 * The first result that can be fetched, is large enough and is not in `taken`, to which it adds. Tries a few, and
 * gives undefined if none will do. A search that fails throws.
 */
export async function findPicture(
  services: Services,
  userId: number,
  wish: { source: SearchSource; query: string; ratio: number; taken: Set<string> },
  signal: AbortSignal,
): Promise<StoredPicture | undefined> {
  const { source, query, ratio, taken } = wish
  signal.throwIfAborted()
  if (!cleanLine(query)) return undefined
  const search = { query, page: 1, orientation: orientationOf(ratio) }
  const { pictures } = await services.pictureSources.search(source, search, signal)

  async function keep(found: FoundPicture): Promise<StoredPicture | undefined> {
    const { content, ...size } = await fetchFound(services, found, signal)
    if (!isLargeEnough(size, ratio)) return undefined
    return { ...(await storePicture(services, userId, content)), alt: found.alt, credit: found.credit }
  }

  for (let tries = 0; tries < TRIES; tries++) {
    const found = pictures.find(({ url, size }) => !taken.has(url) && (!size || isLargeEnough(size, ratio)))
    if (!found) break
    // Before any wait, so that a parallel call takes the next. One that fails stays, and is not tried again.
    taken.add(found.url)
    const kept = await untilAborted(keep(found), signal).catch((error: unknown) => {
      signal.throwIfAborted()
      if (!(error instanceof ApiError) || hasCode(error, 'files_full')) throw error
    })
    if (kept) return kept
  }
  return undefined
}

export async function drawPicture(
  services: Services,
  userId: number,
  wish: Drawing,
  signal: AbortSignal,
): Promise<StoredPicture> {
  const content = await services.pictureSources.draw(wish, signal)
  const stored = await untilAborted(storePicture(services, userId, content), signal)
  return { ...stored, alt: cleanLine(wish.prompt, LIMITS.titleLength), credit: null }
}
