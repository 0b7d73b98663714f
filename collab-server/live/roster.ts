import { and, eq, inArray, isNull, or } from 'drizzle-orm'
import { email as emailFormat } from '#schema/api/contract.ts'
import type { Database } from '#schema/db/database.ts'
import { groupMembers } from '#schema/db/groups.ts'
import { mayBeNamed } from '#schema/db/member-conditions.ts'
import { isPass, nameFinder, seatNameOf, wholeNameOf } from '#schema/groups.ts'

type Listed = typeof groupMembers.$inferSelect

interface Claim {
  name: string
  email?: string | undefined
  pass?: string | undefined
}

export interface Member {
  id: number
  name: string
  /** Empty if they have none. */
  email: string
  /** They came by their personal link. Anyone can type an e-mail or a name. */
  proven: boolean
}

export type Roster = (
  claim: Claim,
) => Member | 'email_invalid' | 'not_member' | 'link_invalid' | 'name_unlisted' | 'name_shared'

/** A name is a claim only by itself, and only to be a member who has no e-mail. */
const nameOf = ({ name, email, pass }: Claim) => (pass || email?.trim() ? '' : name)

/** Namesakes keep their patronymics, or the room and its report could not tell them apart. */
async function seatNames(db: Database, groupId: number, claimed: readonly Listed[]) {
  const surnames = claimed.filter((row) => seatNameOf(row) !== wholeNameOf(row)).map(({ surname }) => surname)
  const isKin = and(eq(groupMembers.groupId, groupId), inArray(groupMembers.surname, surnames))
  const kin = surnames.length > 0 ? await db.select().from(groupMembers).where(isKin) : []
  const bearers = new Map<string, number>()
  for (const name of kin.map(seatNameOf)) bearers.set(name, (bearers.get(name) ?? 0) + 1)
  return (row: Listed) => ((bearers.get(seatNameOf(row)) ?? 0) > 1 ? wholeNameOf(row) : seatNameOf(row))
}

/** Reads the members that a batch's newcomers claim to be. So the list can change while a session runs. */
export async function loadRoster(db: Database, groupId: number, claims: readonly Claim[]): Promise<Roster> {
  const emailOf = (claim: Claim) => emailFormat.safeParse(claim.email).data
  const emails = claims.flatMap((claim) => emailOf(claim) ?? [])
  const passes = claims.flatMap(({ pass }) => (pass && isPass(pass) ? pass : []))
  const names = claims.flatMap((claim) => nameOf(claim) || [])
  const isClaimed = or(
    inArray(groupMembers.email, emails),
    inArray(groupMembers.pass, passes),
    names.length > 0 ? and(isNull(groupMembers.email), mayBeNamed(names)) : undefined,
  )
  const rows = await db
    .select()
    .from(groupMembers)
    .where(and(eq(groupMembers.groupId, groupId), isClaimed))
  const byEmail = new Map(rows.map((row) => [row.email, row]))
  const byPass = new Map(rows.map((row) => [row.pass, row]))
  const whoIsMeant = nameFinder(rows.filter(({ email }) => email === null))
  const shownAs = await seatNames(db, groupId, rows)
  return (claim) => {
    const [email, name] = [emailOf(claim), nameOf(claim)]
    const [named, namesake] = whoIsMeant(name)
    if (namesake) return 'name_shared'
    const row = named ?? (claim.pass ? byPass.get(claim.pass) : byEmail.get(email ?? ''))
    if (row) return { id: row.id, name: shownAs(row), email: row.email ?? '', proven: Boolean(claim.pass) }
    return claim.pass ? 'link_invalid' : name ? 'name_unlisted' : email ? 'not_member' : 'email_invalid'
  }
}
