import { randomBytes } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { ApiError } from '#schema/api/errors.ts'
import { entryPageOf, isEmbedPage, NONCE_MARK } from '#schema/api/pages.ts'
import { packagePath } from '../platform/package-root.ts'
import { pagePolicy } from './content-policy.ts'

async function sendPage({ url, host }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
  const [nonce, isEmbed] = [randomBytes(16).toString('base64'), isEmbedPage(url)]
  const page = await readFile(packagePath(`dist/web/${entryPageOf(url)}`), 'utf8')
  if (isEmbed) {
    reply.header('cross-origin-resource-policy', 'cross-origin')
    reply.raw.removeHeader('x-frame-options')
  }
  return reply
    .status(200)
    .header('content-security-policy', pagePolicy(nonce, host, isEmbed))
    .header('cache-control', 'no-cache')
    .type('text/html; charset=utf-8')
    .send(page.replaceAll(NONCE_MARK, nonce))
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
  for (const name of ['sw.js', 'licenses.txt'])
    app.get(`/${name}`, (_request, reply) => reply.sendFile(name, { maxAge: 0 }))
  app.setNotFoundHandler((request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets|files)(\/|$)/.test(request.url)
    if (!isPage) throw new ApiError('not_found')
    return sendPage(request, reply)
  })
}
