// A generation runs on the node that took its call, and is no queued job: it mostly waits for another server, many
// run at once, and one that a crash cuts off is refunded rather than paid for twice.

import { and, eq } from 'drizzle-orm'
import type { FastifyReply } from 'fastify'
import { repeat } from '#collab-server/repeat.ts'
import type { Steps } from '#schema/api/ai-decks.ts'
import { ApiError } from '#schema/api/errors.ts'
import { type Generation, type GenerationKind, generations } from '#schema/db/ai.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { Stopping } from '../../platform/worker.ts'
import type { Services } from '../../services.ts'
import { ProviderFault } from '../providers/call-provider.ts'
import { beginGeneration, LEASE_MS, type Order } from './begin.ts'
import { fail, isPending, type Success, succeed } from './end.ts'
import { ownGeneration, spendingOf } from './status.ts'

const RENEW_MS = 1000

export interface Task {
  id: string
  signal: AbortSignal
  /** The work counts its progress here. */
  steps: Steps
}

type Work<Kind extends GenerationKind> = (task: Task) => Promise<Success<Kind>>

export function logFault({ log }: Services, err: unknown, what: string): void {
  if (err instanceof ProviderFault) log.warn({ code: err.code, said: err.said }, `${what} failed`)
  else if (!(err instanceof ApiError || err instanceof Stopping)) log.error({ err }, `${what} failed`)
}

async function run(services: Services, row: Generation, work: Work<GenerationKind>, stop: AbortController) {
  const { db, clock, log } = services
  const { id, steps, deadline } = row
  const renew = () =>
    db
      .update(generations)
      .set({ steps, heldUntil: new Date(clock.now() + LEASE_MS) })
      .where(and(eq(generations.id, id), isPending))
      .returning({ id: generations.id })
  const stopRenewing = repeat(RENEW_MS, log, 'Holding a generation', async () => {
    if ((await renew()).length === 0) stop.abort(new ApiError('ai_stopped'))
  })
  const timer = setTimeout(() => stop.abort(new ApiError('ai_timeout')), deadline.getTime() - clock.now())
  try {
    const success = await work({ id, steps, signal: stop.signal })
    stop.signal.throwIfAborted()
    await renew()
    await succeed(services, row, success)
  } catch (thrown) {
    const error: unknown = stop.signal.aborted ? stop.signal.reason : thrown
    logFault(services, error, 'A generation')
    const code =
      error instanceof ApiError ? error.code : error instanceof Stopping ? 'ai_interrupted' : 'internal'
    // If the database is down, the lease runs out and the refund comes then.
    await fail(services, row, code).catch((err: unknown) => log.warn({ err }, 'A refund has to wait'))
  } finally {
    clearTimeout(timer)
    stop.abort(new ApiError('ai_stopped'))
    await stopRenewing()
  }
}

/** Reserves the tokens and starts the work, which goes on after this resolves. Gives the generation's id. */
export async function startGeneration<Kind extends GenerationKind>(
  services: Services,
  order: Order<Kind>,
  work: Work<Kind>,
): Promise<string> {
  const row = await beginGeneration(services, order, LIMITS.generationSeconds)
  void services.tasks.run((stop) => run(services, row, work, stop))
  return row.id
}

/** For a call that waits for its result. A caller who hangs up stops it. */
export async function awaitGeneration<Kind extends GenerationKind, Value>(
  services: Services,
  { raw }: FastifyReply,
  order: Order<Kind>,
  work: (task: Task) => Promise<Success<Kind> & { reply: Value }>,
) {
  const row = await beginGeneration(services, order, LIMITS.awaitedGenerationSeconds)
  let value: Value | undefined
  await services.tasks.run((stop) => {
    const hangUp = () => stop.abort(new ApiError('ai_stopped'))
    if (raw.destroyed) hangUp()
    raw.once('close', hangUp)
    const keepReply = async (task: Task) => {
      const success = await work(task)
      value = success.reply
      return success
    }
    return run(services, row, keepReply, stop)
  })
  const ended = await ownGeneration(services, row.userId, row.id, order.kind)
  if (ended.status !== 'ok' || value === undefined) throw new ApiError(ended.error ?? 'ai_interrupted')
  return { ...value, ...(await spendingOf(services, ended)) }
}
