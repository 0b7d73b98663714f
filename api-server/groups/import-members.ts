import { eq } from 'drizzle-orm'
import { nextTurn } from '#collab-server/next-turn.ts'
import { ApiError } from '#schema/api/errors.ts'
import {
  MEMBER_SKIPS,
  type MemberForm,
  type MemberImport,
  type MemberSkip,
  memberForm,
} from '#schema/api/group-members.ts'
import type { Database } from '#schema/db/database.ts'
import { groupMembers } from '#schema/db/groups.ts'
import { listedName } from '#schema/groups.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { countMembers, lockGroup } from './groups.ts'
import type { MemberRow } from './member-sheet/read-members.ts'
import { memberRow } from './members.ts'

const ROWS_A_TURN = 250
const EXCERPT_LENGTH = 120

/** `skip` is what the source itself holds against the person. */
export type Candidate = MemberRow & { skip?: MemberSkip }

function judge(candidate: Candidate): MemberForm | MemberSkip {
  if (candidate.skip) return candidate.skip
  if (candidate.email === '') return 'no_email'
  const { data, error } = memberForm.safeParse(candidate)
  const code = error?.issues[0]?.message
  return (
    data ??
    (code === 'email_mixed' || code === 'name_long' || code === 'member_name_short' ? code : 'email_invalid')
  )
}

async function sift(candidates: readonly Candidate[], existing: ReadonlySet<string>): Promise<MemberImport> {
  const members = new Map<string, MemberForm>()
  const skipped: MemberImport['skipped'] = []
  function take(form: MemberForm): MemberSkip | undefined {
    if (existing.has(form.email)) return 'member_exists'
    if (members.has(form.email)) return 'repeated'
    if (existing.size + members.size >= LIMITS.membersPerGroup) return 'group_full'
    members.set(form.email, form)
    return undefined
  }
  for (const [at, candidate] of candidates.entries()) {
    if (at % ROWS_A_TURN === 0) await nextTurn()
    const { line, sheet, email } = candidate
    const verdict = judge(candidate)
    const code = typeof verdict === 'string' ? verdict : take(verdict)
    if (!code) continue
    const excerpt = cleanLine(`${listedName(candidate)} ${email}`, EXCERPT_LENGTH)
    const where = sheet ? `${sheet}, row ${line}` : `Row ${line}`
    skipped.push({ where, reason: MEMBER_SKIPS[code], code, line, sheet, excerpt })
  }
  return { added: members.size, members: [...members.values()], skipped }
}

/**
 * Adds everyone who can be added, and says why the rest cannot. A preview only says. A long list goes in
 * by parts, between which rooms are served; if that is cut short, importing it again adds the rest.
 */
export async function importMembers(
  db: Database,
  groupId: number,
  candidates: readonly Candidate[],
  preview: boolean,
) {
  const existing = await db
    .select({ email: groupMembers.email })
    .from(groupMembers)
    .where(eq(groupMembers.groupId, groupId))
  const outcome = await sift(candidates, new Set(existing.map(({ email }) => email)))
  for (let at = 0; !preview && at < outcome.added; at += ROWS_A_TURN) {
    const rows = outcome.members.slice(at, at + ROWS_A_TURN).map((form) => memberRow(groupId, form))
    await db.transaction(async (tx) => {
      await lockGroup(tx, groupId)
      await tx.insert(groupMembers).values(rows).onConflictDoNothing()
      if ((await countMembers(tx, groupId)) > LIMITS.membersPerGroup) throw new ApiError('group_full')
    })
    await nextTurn()
  }
  return outcome
}
