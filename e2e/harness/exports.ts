import { setTimeout } from 'node:timers/promises'
import {
  type exportDeck,
  type exportGroupReport,
  type exportSessionReport,
  getExport,
} from '#schema/api/exports.ts'
import type { Input } from '#web/app/request.ts'
import type { Caller } from './api.ts'

type Start = typeof exportDeck | typeof exportSessionReport | typeof exportGroupReport

/** The export's status, once it is no longer pending. */
export async function exportEnd(caller: Caller, generation_uuid: string, pollMs = 25) {
  for (; ; await setTimeout(pollMs)) {
    const reply = await caller.call(getExport, { query: { generation_uuid } })
    if (reply.status !== 'pending') return reply
  }
}

/** Starts an export, waits for it, and fetches its file from the URL that the reply names. */
export async function exportFile<Call extends Start>(
  caller: Caller,
  contract: Call,
  input: Input<Call>,
  pollMs?: number,
) {
  const { generationUuid: id } = await caller.call(contract, input)
  const { result, error } = await exportEnd(caller, id, pollMs)
  if (error) throw Object.assign(new Error(error.detail), error)
  const response = await fetch(caller.origin + result, {
    headers: { authorization: `Bearer ${caller.accessToken}` },
  })
  if (!response.ok) throw new Error(`The file's URL answered ${response.status}`)
  return { id, headers: response.headers, content: Buffer.from(await response.arrayBuffer()) }
}
