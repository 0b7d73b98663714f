// What `rostra ai-check` and the operator's page ask of the text model first, and what they make of a failure.

import type { CheckCause } from '#schema/api/operator.ts'
import { writeOutline } from '../deck/outline.ts'
import type { ProviderFault } from '../providers/call-provider.ts'
import { asker } from './ask.ts'
import type { Chat } from './chat.ts'

export const BRIEF = {
  topic: 'Круговорот воды в природе',
  occasion: 'a school lesson',
  language: 'ru',
} as const
export const OUTLINED = 3

export const probeOutline = (chat: Chat, signal: AbortSignal) =>
  writeOutline(asker(chat, signal), BRIEF, OUTLINED, false)

export function causeOfModel({ status, said, code }: ProviderFault): CheckCause {
  if (status === 401 || status === 403) return 'key'
  if (status === 404) return 'not_found'
  if (/context/.test(said)) return 'context'
  if (code === 'provider_unreachable' && !status) return 'unreachable'
  if (code === 'ai_bad_reply') return 'bad_reply'
  if (code === 'ai_timeout') return 'timeout'
  return status && (status === 429 || status >= 500) ? 'busy' : 'other'
}
