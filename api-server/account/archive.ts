// All of a user's data as a ZIP archive. It is made while it is sent, one entry at a time.

import { asc, eq, inArray, or } from 'drizzle-orm'
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate'
import { nextTurn } from '#collab-server/next-turn.ts'
import { signIns, socialIdentities } from '#schema/db/accounts.ts'
import { generations, tokenEntries } from '#schema/db/ai.ts'
import { bonusEntries, payments } from '#schema/db/billing.ts'
import { decks } from '#schema/db/decks.ts'
import { files, fileUses } from '#schema/db/files.ts'
import { folderDecks, folders } from '#schema/db/folders.ts'
import { groupDecks, groupMembers, groups } from '#schema/db/groups.ts'
import { notifications } from '#schema/db/notifications.ts'
import { sessionRuns, sessions } from '#schema/db/sessions.ts'
import { shownPayment } from '../billing/describe.ts'
import { readBilling } from '../billing/overview.ts'
import { readPicture } from '../media/pictures.ts'
import type { Services } from '../services.ts'
import { readProfile, userRow } from './profile.ts'

/** Packed in one turn of the event loop. A large session's results are tens of megabytes. */
const PIECE_BYTES = 256 * 1024

type Entry = [path: string, content: object]

async function* accountEntries(services: Services, userId: number): AsyncGenerator<Entry> {
  const { db } = services
  const { utm, ref, createdAt } = await userRow(services, userId)
  const { user, notifications: notificationSettings } = await readProfile(services, userId)
  const identities = await db.select().from(socialIdentities).where(eq(socialIdentities.userId, userId))
  const devices = await db
    .select({ fingerprint: signIns.fingerprint, lastUsedAt: signIns.rotatedAt })
    .from(signIns)
    .where(eq(signIns.userId, userId))
  yield ['account.json', { ...user, createdAt, utm, ref, notificationSettings, identities, devices }]
  yield ['notifications.json', await db.select().from(notifications).where(eq(notifications.userId, userId))]

  yield ['ai-tokens.json', await db.select().from(tokenEntries).where(eq(tokenEntries.userId, userId))]
  yield ['ai-generations.json', await db.select().from(generations).where(eq(generations.userId, userId))]

  const paid = await db.select().from(payments).where(eq(payments.userId, userId))
  const bonuses = await db.select().from(bonusEntries).where(eq(bonusEntries.userId, userId))
  const { paid: plan, renewal } = await readBilling(services, userId)
  yield [
    'payments.json',
    { plan, renewal, bonuses, payments: paid.map((each) => ({ ...shownPayment(each), email: each.email })) },
  ]

  const filed = await db.select().from(folderDecks).where(eq(folderDecks.userId, userId))
  const ownFolders = await db.select().from(folders).where(eq(folders.ownerId, userId))
  const decksIn = (id: number) => filed.flatMap(({ folderId, deckId }) => (folderId === id ? deckId : []))
  yield ['folders.json', ownFolders.map(({ id, name }) => ({ id, name, presentations: decksIn(id) }))]

  for (const { id, name, code } of await db.select().from(groups).where(eq(groups.ownerId, userId))) {
    const members = await db
      .select({
        name: groupMembers.name,
        surname: groupMembers.surname,
        email: groupMembers.email,
        createdAt: groupMembers.createdAt,
      })
      .from(groupMembers)
      .where(eq(groupMembers.groupId, id))
    const added = await db.select().from(groupDecks).where(eq(groupDecks.groupId, id))
    yield [`groups/${id}.json`, { id, name, code, members, presentations: added.map(({ deckId }) => deckId) }]
  }
}

async function* deckEntries(services: Services, userId: number): AsyncGenerator<Entry> {
  const { db, deckLog } = services
  const isOwn = eq(decks.ownerId, userId)
  const { id, visible, createdAt, modifiedAt, deletedAt } = decks
  for (const deck of await db
    .select({ id, visible, createdAt, modifiedAt, deletedAt })
    .from(decks)
    .where(isOwn))
    yield [`presentations/${deck.id}.json`, { ...deck, ...(await deckLog.read(deck.id)) }]

  const { run, startedAt, endedAt } = sessionRuns
  const runs = await db
    .select({
      id: sessions.id,
      presentation: id,
      group: sessions.groupId,
      mode: sessions.mode,
      run,
      startedAt,
      endedAt,
      head: sessions.headSeq,
      erasures: sessions.erasures,
    })
    .from(sessionRuns)
    .innerJoin(sessions, eq(sessions.id, sessionRuns.sessionId))
    .innerJoin(decks, eq(id, sessions.deckId))
    .where(isOwn)
    .orderBy(asc(sessions.id), asc(run))
  for (const { head, erasures, ...session } of runs) {
    const ref = { sessionId: session.id, run: session.run, head, erasures }
    yield [
      `sessions/${session.id}-${session.run}.json`,
      await services.reporter((calls) => calls.asFile(ref, session)),
    ]
  }

  await deckLog.projectStale(isOwn)
  const shown = db
    .select({ id: fileUses.fileId })
    .from(fileUses)
    .innerJoin(decks, eq(id, fileUses.deckId))
    .where(isOwn)
  for (const file of await db
    .select()
    .from(files)
    .where(or(eq(files.ownerId, userId), inArray(files.id, shown))))
    yield [`pictures/${file.id}.${file.format}`, (await readPicture(services, file.id, 'full')).content]
}

export async function* archiveOf(services: Services, userId: number): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
  })
  for (const entries of [accountEntries, deckEntries]) {
    for await (const [path, content] of entries(services, userId)) {
      const bytes = content instanceof Uint8Array ? content : Buffer.from(JSON.stringify(content, null, 2))
      const file = path.endsWith('.json') ? new ZipDeflate(path, { level: 1 }) : new ZipPassThrough(path)
      zip.add(file)
      for (let from = 0; from < bytes.length; from += PIECE_BYTES) {
        file.push(bytes.subarray(from, from + PIECE_BYTES), from + PIECE_BYTES >= bytes.length)
        yield* chunks.splice(0)
        await nextTurn()
      }
    }
  }
  zip.end()
  yield* chunks
}
