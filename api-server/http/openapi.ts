import swagger from '@fastify/swagger'
import type { FastifyInstance } from 'fastify'
import { jsonSchemaTransform } from 'fastify-type-provider-zod'
import manifest from '../../package.json' with { type: 'json' }

const UPLOAD = {
  consumes: ['multipart/form-data'],
  body: { type: 'object', required: ['file'], properties: { file: { type: 'string', format: 'binary' } } },
}

/** Must come before the routes that it describes. */
export async function describeApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Rostra', version: manifest.version },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } } },
    },
    transform(input) {
      if (!input.url.startsWith('/api/')) return { url: input.url, schema: { hide: true } }
      const { schema, url } = jsonSchemaTransform(input)
      return { url, schema: input.route.config?.upload ? { ...schema, ...UPLOAD } : schema }
    },
  })
}
