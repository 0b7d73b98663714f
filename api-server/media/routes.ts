import type { FastifyInstance } from 'fastify'
import { ApiError } from '#schema/api/errors.ts'
import { uploadPicture } from '#schema/api/files.ts'
import { fileId } from '#schema/design/fields.ts'
import { pictureUrl } from '#schema/picture.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Route } from '../http/route.ts'
import { readUpload } from '../http/upload.ts'
import { planOf } from '../plans/plan-of.ts'
import type { Services } from '../services.ts'
import { READY_MADE_PREFIX, readPicture, storePicture } from './pictures.ts'

export function mediaRoutes(route: Route, services: Services): void {
  route(uploadPicture, async ({ query, request, me }) => {
    const { file } = await readUpload(request, LIMITS.pictureBytes, 'picture_too_large')
    if (query.id?.startsWith(READY_MADE_PREFIX)) throw new ApiError('file_exists')
    const noBackground = !(await planOf(services, services.db, me.userId)).limits.set_custom_theme
    return storePicture(services, me.userId, file, query.id, { noBackground })
  })
}

/** An `<img>` sends no token: knowing a file's id is what lets one see it. */
export function serveFiles(app: FastifyInstance, services: Services): void {
  for (const variant of ['full', 'small'] as const) {
    app.get<{ Params: { id: string } }>(pictureUrl(':id', variant), async ({ params: { id } }, reply) => {
      // A picture that was added offline is not here yet, and will be.
      reply.header('cache-control', 'no-store')
      if (!fileId.safeParse(id).success) throw new ApiError('not_found')
      const { format, content } = await readPicture(services, id, variant)
      return reply
        .header('cache-control', 'private, max-age=31536000, immutable')
        .type(`image/${format}`)
        .send(content)
    })
  }
}
