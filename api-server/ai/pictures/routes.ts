import type { FastifyReply } from 'fastify'
import { hashToken } from '#collab-server/hash-token.ts'
import { RateLimit } from '#collab-server/rate-limit.ts'
import { pictureThumbnail, SEARCH_LIMITS, searchPictures, takePicture } from '#schema/api/ai-pictures.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Route } from '../../http/route.ts'
import { thumbnailOf } from '../../media/foreign-picture.ts'
import { withDeadline } from '../../platform/deadline.ts'
import type { Services } from '../../services.ts'
import { takeFound } from './obtain.ts'
import { readResult, signResult, TOKEN_HOURS } from './result-tokens.ts'
import type { FoundPicture } from './search-engine.ts'

/** For each user, in `WINDOW_MINUTES`. */
export const ALLOWANCE = { searches: 60, thumbnails: 2400, takes: 60 }
const WINDOW_MINUTES = 10
/** A browser has six connections to this server, and dead sites must not hold them all. */
const THUMBNAIL_MS = 4000

/** Aborts when the caller has gone, as a browser does from the thumbnails of a search that was replaced. */
function whileWanted({ raw }: FastifyReply): AbortSignal {
  const wanted = new AbortController()
  raw.once('close', () => wanted.abort(new ApiError('unavailable')))
  return wanted.signal
}

export function pictureRoutes(route: Route, services: Services): void {
  const { pictureSources } = services

  const limitOf = (of: keyof typeof ALLOWANCE) =>
    new RateLimit(services, `picture-${of}`, ALLOWANCE[of], WINDOW_MINUTES)
  const [searches, thumbnails, takes] = [limitOf('searches'), limitOf('thumbnails'), limitOf('takes')]

  function offer(userId: number, { service, url, thumbnail, alt, credit }: FoundPicture) {
    const small = signResult(services, 'thumbnail', { userId, service, url, thumbnail })
    return {
      id: hashToken(url),
      token: signResult(services, 'take', { userId, service, url, alt, credit }),
      thumbnail: `/api${pictureThumbnail.path}?token=${small}`,
      alt,
      credit,
    }
  }

  route(searchPictures, async ({ query: { source, query, page }, me: { userId }, reply }) => {
    await searches.takeOrRefuse(userId)
    const { service, hasMore, pictures } = await pictureSources.search(
      source,
      { query, page },
      whileWanted(reply),
    )
    return {
      service,
      hasMore: hasMore && page < SEARCH_LIMITS.pages,
      pictures: pictures.map((found) => offer(userId, found)),
    }
  })

  route(pictureThumbnail, async ({ query, reply }) => {
    const { userId, service, url, thumbnail } = readResult(services, 'thumbnail', query.token)
    await thumbnails.takeOrRefuse(userId)
    const signal = whileWanted(reply)
    const from = (address: string) =>
      withDeadline({ ms: THUMBNAIL_MS, late: new ApiError('site_too_slow'), signal }, async (limited) =>
        thumbnailOf(await pictureSources.download(service, address, limited)),
      )
    // A service's thumbnails fail more often than the pictures do.
    const content = await (thumbnail ? from(thumbnail).catch(() => from(url)) : from(url))
    reply.header('cache-control', `private, max-age=${TOKEN_HOURS * 3600}, immutable`)
    return { fileName: 'thumbnail.jpg', type: 'image/jpeg', content }
  })

  route(takePicture, async ({ body, me, reply }) => {
    const { userId, ...found } = readResult(services, 'take', body.token)
    if (userId !== me.userId) throw new ApiError('link_invalid')
    await takes.takeOrRefuse(userId)
    return takeFound(services, userId, found, whileWanted(reply))
  })
}
