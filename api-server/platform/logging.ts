import { DrizzleQueryError } from 'drizzle-orm'
import type { FastifyServerOptions } from 'fastify'
import type { Config } from './config.ts'

/** Anything shorter would also match words of the log itself. */
const SHORTEST_SECRET = 8
const HIDDEN = '[hidden]'
const ACCESS_TOKEN = /eyJ[\w-]+\.[\w-]+\.[\w-]+/g
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/"@]+(?=@)/g

/** The keys and passwords among the settings, which an outside service's error may quote. */
export function secretsIn(given: Record<string, string>): string[] {
  return Object.entries(given)
    .flatMap(([name, value]) => {
      if (/_(KEY|SECRET|TOKEN)$/.test(name)) return value
      const password = name.endsWith('_URL') && URL.canParse(value) ? new URL(value).password : ''
      return [password, new URLSearchParams(`p=${password.replaceAll('+', '%2B')}`).get('p') ?? '']
    })
    .filter((secret) => secret.length >= SHORTEST_SECRET)
}

/** A failed query's own message lists its parameters, which are people's data and password hashes. */
export const withoutParameters = (thrown: Error): Error =>
  thrown instanceof DrizzleQueryError && thrown.cause instanceof Error ? thrown.cause : thrown

function describeError(thrown: unknown) {
  if (!(thrown instanceof Error)) return { type: typeof thrown, message: String(thrown), stack: '' }
  const error = withoutParameters(thrown)
  return { type: error.name, message: error.message, stack: error.stack ?? '' }
}

/** One JSON object a line. No call's URL, headers or body are logged, since they can hold tokens. */
export function loggerOptions({ logLevel, secrets }: Config) {
  const inJson = secrets.map((secret) => JSON.stringify(secret).slice(1, -1))
  const streamWrite = (line: string) =>
    inJson
      .reduce((text, secret) => text.replaceAll(secret, HIDDEN), line)
      .replace(ACCESS_TOKEN, HIDDEN)
      .replace(URL_CREDENTIALS, HIDDEN)
  return {
    level: logLevel,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError },
    hooks: { streamWrite },
  } satisfies FastifyServerOptions['logger']
}
