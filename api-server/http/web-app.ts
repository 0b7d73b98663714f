import fastifyStatic from '@fastify/static'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { ApiError } from '#schema/api/errors.ts'
import { entryPageOf, isEmbedPage } from '#schema/api/pages.ts'
import { packagePath } from '../platform/package-root.ts'

function allowFraming({ raw }: FastifyReply): void {
  const policy = String(raw.getHeader('content-security-policy'))
  raw.setHeader('content-security-policy', policy.replace(/;?frame-ancestors [^;]*/, ''))
  raw.setHeader('cross-origin-resource-policy', 'cross-origin')
  raw.removeHeader('x-frame-options')
}

/** Serves the built web app. Any path that is not a file or a call is one of its pages. */
export async function serveWebApp(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: packagePath('dist/web'),
    serve: false,
    preCompressed: true,
    suppressWarning: true,
  })
  // Their names hold a hash of their content.
  app.get<{ Params: { file: string } }>('/assets/:file', (request, reply) =>
    reply.sendFile(`assets/${request.params.file}`, { maxAge: '1y', immutable: true }),
  )
  app.get('/sw.js', (_request, reply) => reply.sendFile('sw.js', { maxAge: 0 }))
  app.setNotFoundHandler((request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets|files)(\/|$)/.test(request.url)
    if (!isPage) throw new ApiError('not_found')
    if (isEmbedPage(request.url)) allowFraming(reply)
    return reply.status(200).sendFile(entryPageOf(request.url), { maxAge: 0 })
  })
}
