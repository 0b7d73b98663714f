import { and, eq } from 'drizzle-orm'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { CollabServices, Identity } from '#collab-server/services.ts'
import { type Contract, type Download, errorReply, type RequestPart } from '#schema/api/contract.ts'
import { ApiError } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import { sendDownload } from './download.ts'

declare module 'fastify' {
  interface FastifyContextConfig {
    upload?: boolean
  }
}

type Input<Call extends Contract> = {
  [Part in RequestPart]: Call[Part] extends z.ZodType ? z.output<Call[Part]> : undefined
} & {
  me: Call['guest'] extends true ? undefined : Identity
  request: FastifyRequest
  reply: FastifyReply
}

export type Route = <Call extends Contract>(
  call: Call,
  handle: (input: Input<Call>) => Promise<z.input<Call['reply']>>,
) => void

const FILE = z.unknown().describe('A file, named in Content-Disposition')

export function bearerToken(request: FastifyRequest): string {
  return /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? ''
}

/** Serves contracts. A call needs a valid access token unless its contract says that it is for guests. */
export function createRoute(app: FastifyInstance, { db, identify }: CollabServices): Route {
  const identities = new WeakMap<FastifyRequest, Identity>()

  async function authenticate(request: FastifyRequest): Promise<void> {
    const identity = await identify(bearerToken(request))
    if (!identity) throw new ApiError('token_expired')
    identities.set(request, identity)
  }

  async function checkOperator(request: FastifyRequest): Promise<void> {
    const isCaller = eq(users.id, identities.get(request)?.userId ?? 0)
    if ((await db.$count(users, and(isCaller, eq(users.operator, true)))) === 0)
      throw new ApiError('forbidden')
  }

  return (call, handle) => {
    app.route({
      method: call.method,
      url: `/api${call.path}`,
      config: { upload: call.upload },
      bodyLimit: call.bodyLimit,
      // Before the body is read, so that a stranger cannot make the server parse one.
      onRequest: call.guest ? [] : [authenticate, ...(call.operator ? [checkOperator] : [])],
      schema: {
        summary: call.summary,
        security: call.guest ? [] : [{ bearer: [] }],
        ...(call.params && { params: call.params }),
        ...(call.query && { querystring: call.query }),
        ...(call.body && { body: call.body }),
        response: { 200: call.download ? FILE : call.reply, default: errorReply },
      },
      async handler(request, reply) {
        const { params, query, body } = request
        reply.header('cache-control', 'no-store')
        // Fastify has parsed each part with the contract's own schema.
        const result = await handle({
          params,
          query,
          body,
          me: identities.get(request),
          request,
          reply,
        } as Input<typeof call>)
        return call.download ? sendDownload(reply, result as Download) : result
      },
    })
  }
}
