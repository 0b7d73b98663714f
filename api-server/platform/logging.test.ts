import { DrizzleQueryError } from 'drizzle-orm'
import fastify from 'fastify'
import { expect, test } from 'vitest'
import { readConfig } from './config.ts'
import { loggerOptions } from './logging.ts'

function logged(settings, err) {
  const lines = []
  const { log } = fastify({
    logger: { ...loggerOptions(readConfig(settings)), stream: { write: (line) => lines.push(line) } },
  })
  log.error({ err }, 'It failed')
  return JSON.parse(lines[0])
}

test('an error that quotes a key, a password or a token is logged without it', () => {
  const settings = {
    PEXELS_API_KEY: 'key"with\\quotes',
    SMTP_URL: 'smtp://robot:p%40ss+word1@mail.example.org',
  }
  const message = 'key"with\\quotes, p@ss+word1, redis://me:short@cache and eyJhbGc.eyJzdWI.c2ln were refused'
  const line = logged(settings, new Error(message))
  expect(line).toMatchObject({
    ...{ level: 'error', msg: 'It failed' },
    err: { message: '[hidden], [hidden], redis://[hidden]@cache and [hidden] were refused' },
  })
  expect(line.err.stack).not.toContain('word1')
})

test('a failed query is logged without its parameters', () => {
  const error = new DrizzleQueryError(
    'insert into users values ($1)',
    ['anna@school.example'],
    new Error('disk full'),
  )
  const line = logged({}, error)
  expect([line.err.message, JSON.stringify(line).includes('anna')]).toEqual(['disk full', false])
})
