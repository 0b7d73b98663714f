import { and, eq } from 'drizzle-orm'
import type { GenerationStatus } from '#schema/api/ai-fields.ts'
import { ApiError, errorJson } from '#schema/api/errors.ts'
import { type Generation, type GenerationKind, generations } from '#schema/db/ai.ts'
import { userRow } from '../../account/profile.ts'
import type { Services } from '../../services.ts'

/** One that is someone else's cannot be told from one that has expired. */
export async function ownGeneration<Kind extends GenerationKind>(
  { db }: Services,
  userId: number,
  id: string,
  kind?: Kind,
): Promise<Generation<Kind>> {
  const [row] = await db
    .select()
    .from(generations)
    .where(and(eq(generations.id, id), eq(generations.userId, userId), kind && eq(generations.kind, kind)))
  if (!row) throw new ApiError('generation_not_found')
  return row as Generation<Kind>
}

export const spendingOf = async (services: Services, { cost, userId }: Generation) => ({
  cost,
  aiTokens: (await userRow(services, userId)).aiTokens,
})

export const statusOf = async (services: Services, row: Generation): Promise<GenerationStatus> => ({
  generationUuid: row.id,
  status: row.status,
  error: errorJson(row.error),
  ...(await spendingOf(services, row)),
})
