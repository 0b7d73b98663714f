// A refresh token is a sign-in's id and generation, signed. Each refresh moves the generation on. Two tabs
// that refresh at once, or a browser that missed the reply, present the previous token and get the same
// current one. An older token can only be a stolen copy, and ends the sign-in.

import { and, eq, lt } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { signIns, users } from '#schema/db/accounts.ts'
import { only } from '#schema/db/database.ts'
import { DAY_MS } from '#schema/durations.ts'
import { isSameToken, sign } from '../platform/secret.ts'
import type { Services } from '../services.ts'

export const IDLE_LIFETIME_MS = 30 * DAY_MS
/** For this long, a slow request that two rotations overtook is still taken for honest. */
const OVERTAKEN_MS = 30_000

export interface SignIn {
  id: string
  userId: number
  refreshToken: string
}

function tokenOf(secret: string, id: string, generation: number): string {
  return `${id}.${generation}.${sign(secret, 'refresh-token', `${id}.${generation}`)}`
}

function parseToken(secret: string, token = ''): { id: string; generation: number } | null {
  const [id = '', generation] = token.split('.')
  return isSameToken(token, tokenOf(secret, id, Number(generation)))
    ? { id, generation: Number(generation) }
    : null
}

/** `checkedHash` is of the password that was given. If that was changed during its slow check, nobody gets in. */
export async function startSignIn(
  { db, clock, secret }: Services,
  userId: number,
  fingerprint?: string,
  checkedHash?: string,
): Promise<SignIn> {
  const now = clock.now()
  await db
    .delete(signIns)
    .where(and(eq(signIns.userId, userId), lt(signIns.rotatedAt, new Date(now - IDLE_LIFETIME_MS))))
  const { id, generation } = await db.transaction(async (tx) => {
    const [user] = await tx.select().from(users).where(eq(users.id, userId)).for('share')
    if (checkedHash && user?.passwordHash !== checkedHash) throw new ApiError('wrong_password')
    if (user?.blocked) throw new ApiError('account_blocked')
    return only(
      await tx
        .insert(signIns)
        .values({ userId, fingerprint, rotatedAt: new Date(now) })
        .returning(),
    )
  })
  return { id, userId, refreshToken: tokenOf(secret, id, generation) }
}

export async function refreshSignIn(services: Services, refreshToken?: string): Promise<SignIn | null> {
  const { db, clock, secret } = services
  const given = parseToken(secret, refreshToken)
  if (!given) return null
  const now = clock.now()
  const signIn = await db.transaction(async (tx) => {
    const [row] = await tx.select().from(signIns).where(eq(signIns.id, given.id)).for('update')
    if (!row) return null
    const idle = now - row.rotatedAt.getTime()
    const behind = row.generation - given.generation
    if (idle > IDLE_LIFETIME_MS || behind > (idle < OVERTAKEN_MS ? 2 : 1)) return null
    if (behind > 0) return row
    const rotation = { generation: given.generation + 1, rotatedAt: new Date(now) }
    return only(await tx.update(signIns).set(rotation).where(eq(signIns.id, row.id)).returning())
  })
  if (signIn)
    return {
      id: signIn.id,
      userId: signIn.userId,
      refreshToken: tokenOf(secret, signIn.id, signIn.generation),
    }
  await endSignIn(services, given.id)
  return null
}

export function signInIdOf({ secret }: Services, refreshToken?: string): string | undefined {
  return parseToken(secret, refreshToken)?.id
}

export async function endSignIn({ db, bus }: Services, id: string): Promise<void> {
  const ended = await db.delete(signIns).where(eq(signIns.id, id)).returning({ userId: signIns.userId })
  for (const { userId } of ended) bus.publish('access-changed', { userId })
}
