import { and, eq, gt, isNull, notExists } from 'drizzle-orm'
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
import { listedName, nameKeyOf } from '#schema/groups.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { countMembers, lockGroup } from './groups.ts'
import { looksLikeName } from './member-sheet/names.ts'
import type { MemberRow } from './member-sheet/read-members.ts'
import { memberRow } from './members.ts'

const ROWS_A_TURN = 250
const UPDATES_A_TURN = 25
const EXCERPT_LENGTH = 120

/**
 * With no address, only the name tells a person from a remark. Among people who have addresses, a lone word
 * ("Отличники") is more likely a caption. A number may tell namesakes apart.
 */
function isPerson(form: MemberForm, amongAddresses: boolean): boolean {
  const name = listedName(form).replace(/ \d+$/, '')
  return looksLikeName(name) && (!amongAddresses || name.includes(' '))
}

function judge(candidate: MemberRow, amongAddresses: boolean): MemberForm | MemberSkip {
  if (candidate.skip) return candidate.skip
  const { data, error } = memberForm.safeParse(candidate)
  if (data?.email === '' && !isPerson(data, amongAddresses)) return 'not_name'
  const code = error?.issues[0]?.message
  return (
    data ??
    (code === 'email_mixed' || code === 'name_long' || code === 'member_name_short' ? code : 'email_invalid')
  )
}

interface Listed {
  name: string
  surname: string
  email: string | null
}

/** Who is on a list. Two people may share a name only if both have an address. */
class Register {
  readonly #emails = new Set<string>()
  readonly #names = new Set<string>()
  readonly #namesWithoutEmail = new Set<string>()

  add(person: Listed): void {
    const key = nameKeyOf(listedName(person))
    this.#names.add(key)
    if (person.email) this.#emails.add(person.email)
    else this.#namesWithoutEmail.add(key)
  }

  clashOf(person: MemberForm): 'email' | 'name' | undefined {
    if (this.#emails.has(person.email)) return 'email'
    const names = person.email ? this.#namesWithoutEmail : this.#names
    return names.has(nameKeyOf(listedName(person))) ? 'name' : undefined
  }
}

type Stored = Listed & { id: number }

function storedMembers(db: Database, groupId: number, afterId = 0): Promise<Stored[]> {
  const { id, name, surname, email } = groupMembers
  return db
    .select({ id, name, surname, email })
    .from(groupMembers)
    .where(and(eq(groupMembers.groupId, groupId), gt(id, afterId)))
}

async function sift(candidates: readonly MemberRow[], existing: readonly Stored[]) {
  const [group, list] = [new Register(), new Register()]
  const withoutEmail = new Map<string, Stored>()
  for (const [at, member] of existing.entries()) {
    if (at % ROWS_A_TURN === 0) await nextTurn()
    group.add(member)
    if (!member.email) withoutEmail.set(nameKeyOf(listedName(member)), member)
  }
  const hasAddresses = candidates.some(({ email }) => email)
  const members: MemberForm[] = []
  const skipped: MemberImport['skipped'] = []
  const completed: (MemberForm & { id: number })[] = []
  /** Gives a member who has no address that of their row. They stay the same member, with their marks and link. */
  function complete(form: MemberForm): MemberSkip | undefined {
    const key = nameKeyOf(listedName(form))
    const member = withoutEmail.get(key)
    if (!member) return 'name_exists'
    withoutEmail.delete(key)
    list.add(form)
    completed.push({ ...member, email: form.email })
    return undefined
  }
  function take(form: MemberForm): MemberSkip | undefined {
    const [inGroup, inList] = [group.clashOf(form), list.clashOf(form)]
    if (inGroup === 'name' && form.email && !inList) return complete(form)
    if (inGroup) return inGroup === 'email' ? 'member_exists' : 'name_exists'
    if (inList) return inList === 'email' ? 'repeated' : 'name_repeated'
    if (existing.length + members.length >= LIMITS.membersPerGroup) return 'group_full'
    list.add(form)
    members.push(form)
    return undefined
  }
  for (const [at, candidate] of candidates.entries()) {
    if (at % ROWS_A_TURN === 0) await nextTurn()
    const { line, sheet, email } = candidate
    const verdict = judge(candidate, hasAddresses)
    const code = typeof verdict === 'string' ? verdict : take(verdict)
    if (!code) continue
    const excerpt = cleanLine(`${listedName(candidate)} ${email}`, EXCERPT_LENGTH)
    const where = sheet ? `${sheet}, row ${line}` : `Row ${line}`
    skipped.push({ where, reason: MEMBER_SKIPS[code], code, line, sheet, excerpt })
  }
  return { added: members.length, members, completed, skipped }
}

/** The list was sifted with no lock, so whoever has been added since, by another import too, is left out here. */
async function addPart(
  tx: Database,
  groupId: number,
  part: readonly MemberForm[],
  known: { lastId: number; since: Register },
): Promise<void> {
  await lockGroup(tx, groupId)
  for (const member of await storedMembers(tx, groupId, known.lastId)) {
    known.since.add(member)
    known.lastId = Math.max(known.lastId, member.id)
  }
  const rows = part.filter((form) => !known.since.clashOf(form)).map((form) => memberRow(groupId, form))
  if (rows.length > 0) await tx.insert(groupMembers).values(rows).onConflictDoNothing()
  if ((await countMembers(tx, groupId)) > LIMITS.membersPerGroup) throw new ApiError('group_full')
}

/** Unless the member has got an address meanwhile, or another member has got this one. */
function giveEmail(tx: Database, groupId: number, { id, email }: { id: number; email: string }) {
  const holder = tx
    .select({ id: groupMembers.id })
    .from(groupMembers)
    .where(and(eq(groupMembers.groupId, groupId), eq(groupMembers.email, email)))
  return tx
    .update(groupMembers)
    .set({ email })
    .where(and(eq(groupMembers.id, id), isNull(groupMembers.email), notExists(holder)))
}

/**
 * Adds everyone who can be added, and says why the rest cannot. A preview only says. A long list goes in
 * by parts, between which rooms are served; if that is cut short, importing it again adds the rest.
 */
export async function importMembers(
  db: Database,
  groupId: number,
  candidates: readonly MemberRow[],
  preview: boolean,
): Promise<MemberImport> {
  const existing = await storedMembers(db, groupId)
  const outcome = await sift(candidates, existing)
  const known = {
    lastId: existing.reduce((last, member) => Math.max(last, member.id), 0),
    since: new Register(),
  }
  for (let at = 0; !preview && at < outcome.added; at += ROWS_A_TURN) {
    await db.transaction((tx) => addPart(tx, groupId, outcome.members.slice(at, at + ROWS_A_TURN), known))
    await nextTurn()
  }
  for (let at = 0; !preview && at < outcome.completed.length; at += UPDATES_A_TURN) {
    await db.transaction(async (tx) => {
      await lockGroup(tx, groupId)
      for (const member of outcome.completed.slice(at, at + UPDATES_A_TURN))
        await giveEmail(tx, groupId, member)
    })
    await nextTurn()
  }
  return outcome
}
