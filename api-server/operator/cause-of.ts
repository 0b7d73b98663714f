import { ZodError } from 'zod'
import { hasCode } from '#schema/api/errors.ts'
import type { CheckCause } from '#schema/api/operator.ts'
import { causeOfModel } from '../ai/model/probe.ts'
import { ProviderFault } from '../ai/providers/call-provider.ts'

/** By Node's and nodemailer's codes, or the messages that carry them. The first match counts. */
const BY_WORDS: [RegExp, CheckCause][] = [
  [/^(EENVELOPE|EMESSAGE)\b/, 'letter'],
  [/^(EAUTH|ENOAUTH)\b/, 'key'],
  [/\b(ETLS|SSL|TLS|certificate)\b/i, 'tls'],
  [/\b(ECONN\w+|ENOTFOUND|EAI_AGAIN|EDNS|ESOCKET|E(HOST|NET)UNREACH|ETIMEDOUT|UND_ERR_\w+)\b/, 'unreachable'],
  [/^(EACCES|EPERM|EROFS|ENOSPC|EDQUOT|ENOTDIR|EEXIST)\b/, 'disk'],
  [/in time/, 'timeout'],
]

function causeOfStatus(status: unknown): CheckCause | undefined {
  if (typeof status !== 'number') return undefined
  if (status === 401 || status === 403) return 'key'
  if (status === 404) return 'not_found'
  return status === 429 || status >= 500 ? 'busy' : undefined
}

/** What to tell the operator of a failed check. */
export function causeOf(error: unknown): { cause: CheckCause; said: string } {
  if (error instanceof ProviderFault) return { cause: causeOfModel(error), said: error.said }
  if (hasCode(error, 'ai_bad_reply')) return { cause: 'bad_reply', said: '' }
  // Something answered, and it was not the service.
  if (error instanceof SyntaxError || error instanceof ZodError) return { cause: 'not_found', said: '' }
  // `fetch` says only that it failed.
  const inner = error instanceof Error && error.cause instanceof Error ? error.cause : error
  const { code = '', status, message }: { code?: string; status?: unknown; message?: string } = Object(inner)
  const byWords = BY_WORDS.find(([words]) => words.test(`${code} ${message}`))?.[1]
  return { cause: causeOfStatus(status) ?? byWords ?? 'other', said: message || code }
}
