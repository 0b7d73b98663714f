import { fastify } from 'fastify'
import { expect, test } from 'vitest'
import { Stopping } from '../platform/worker.ts'
import { sendError } from './errors.ts'

test('a call whose worker the server has stopped is told to try again, and is no internal error', async () => {
  const app = fastify().setErrorHandler(sendError)
  app.get('/', () => Promise.reject(new Stopping()))
  const response = await app.inject('/')
  expect([response.statusCode, response.json().code]).toEqual([503, 'unavailable'])
})
