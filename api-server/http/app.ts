import cookie from '@fastify/cookie'
import helmet from '@fastify/helmet'
import multipart from '@fastify/multipart'
import fastify, { type FastifyInstance, LogController } from 'fastify'
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Config } from '../platform/config.ts'
import { loggerOptions } from '../platform/logging.ts'
import { BASE_POLICY } from './content-policy.ts'
import { sendError } from './errors.ts'
import { describeApi } from './openapi.ts'

/** Fastify with everything but the routes. */
export async function createApp(config: Config): Promise<FastifyInstance> {
  const app = fastify({
    logger: loggerOptions(config),
    // URLs can hold tokens.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    exposeHeadRoutes: false,
    forceCloseConnections: true,
    bodyLimit: LIMITS.deckUpdateBytes,
    // The largest deck file, at 2 Mbit/s.
    requestTimeout: 15 * 60_000,
    routerOptions: { maxParamLength: 1000 },
    frameworkErrors: sendError,
  })
  app.setValidatorCompiler(validatorCompiler)
  app.setSerializerCompiler(serializerCompiler)
  app.setErrorHandler(sendError)
  // A poll has an empty body, and some clients call that JSON too.
  const parseJson = app.getDefaultJsonParser('error', 'error')
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null) : parseJson(request, body, done),
  )

  // Everything has to work over plain HTTP, so no header upgrades requests or needs a secure context.
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: BASE_POLICY },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  })
  await app.register(cookie)
  await app.register(multipart, {
    // Its own check misses a limit that falls between two chunks, so `readUpload` checks the size.
    throwFileSizeLimit: false,
    limits: { fileSize: LIMITS.memberFileBytes, files: 1, fields: 10, fieldSize: 1024 },
  })
  await describeApi(app)
  app.addHook('onResponse', async ({ method, routeOptions, log }, { statusCode, elapsedTime }) => {
    log.debug({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) }, 'A call')
  })
  return app
}
