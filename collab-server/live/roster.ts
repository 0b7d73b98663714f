import { and, eq, inArray, or } from 'drizzle-orm'
import { email as emailFormat } from '#schema/api/contract.ts'
import type { Database } from '#schema/db/database.ts'
import { groupMembers } from '#schema/db/groups.ts'
import { isPass, seatNameOf } from '#schema/groups.ts'

interface Claim {
  email?: string | undefined
  pass?: string | undefined
}

export interface Member {
  id: number
  name: string
  email: string
  /** They came by their personal link. Anyone can type an e-mail. */
  proven: boolean
}

export type Roster = (claim: Claim) => Member | 'email_invalid' | 'not_member' | 'link_invalid'

/** Reads the members that a batch's newcomers claim to be. So the list can change while a session runs. */
export async function loadRoster(db: Database, groupId: number, claims: readonly Claim[]): Promise<Roster> {
  const emailOf = (claim: Claim) => emailFormat.safeParse(claim.email).data
  const emails = claims.flatMap((claim) => emailOf(claim) ?? [])
  const passes = claims.flatMap(({ pass }) => (pass && isPass(pass) ? pass : []))
  const isClaimed = or(inArray(groupMembers.email, emails), inArray(groupMembers.pass, passes))
  const rows = await db
    .select()
    .from(groupMembers)
    .where(and(eq(groupMembers.groupId, groupId), isClaimed))
  const byEmail = new Map(rows.map((row) => [row.email, row]))
  const byPass = new Map(rows.map((row) => [row.pass, row]))
  return (claim) => {
    const email = emailOf(claim)
    const row = claim.pass ? byPass.get(claim.pass) : byEmail.get(email ?? '')
    if (row) return { id: row.id, name: seatNameOf(row), email: row.email, proven: Boolean(claim.pass) }
    return claim.pass ? 'link_invalid' : email ? 'not_member' : 'email_invalid'
  }
}
