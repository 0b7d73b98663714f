import { eq, inArray, sql } from 'drizzle-orm'
import sharp from 'sharp'
import { hashToken } from '#collab-server/hash-token.ts'
import { nextTurn } from '#collab-server/next-turn.ts'
import { decks, readyMade } from '#schema/db/decks.ts'
import { files } from '#schema/db/files.ts'
import { LANGUAGES } from '#schema/language.ts'
import { createDeck } from '../library/create-deck.ts'
import { storePicture } from '../media/pictures.ts'
import type { Services } from '../services.ts'

const LOCK = 7_050_002
/** No account has this id. */
const NOBODY = 0

async function storeDrawing(services: Services, { id, svg }: { id: string; svg: string }): Promise<void> {
  if ((await services.db.$count(files, eq(files.id, id))) > 0) return
  await storePicture(services, NOBODY, await sharp(Buffer.from(svg)).png().toBuffer(), id)
}

/** Stores this release's ready-made decks, and drops those of an earlier one. Users' copies stay as they are. */
async function store(services: Services): Promise<void> {
  const { db } = services
  const { readyMadeDecks } = await import('./ready-made/catalogue.ts')
  await storeDrawing(services, (await import('./ready-made/planets.ts')).PLANETS)
  const shipped = LANGUAGES.flatMap((language) =>
    readyMadeDecks(language).map((deck, position) => ({
      deck,
      entry: { language, position, hash: hashToken(JSON.stringify([language, position, deck])) },
    })),
  )
  const stored = await db.select().from(readyMade)
  for (const { deck, entry } of shipped.filter(
    (each) => !stored.some(({ hash }) => hash === each.entry.hash),
  )) {
    await db.transaction(async (tx) => {
      // Another node may be doing the same.
      await tx.execute(sql`select pg_advisory_xact_lock(${LOCK})`)
      if ((await tx.$count(readyMade, eq(readyMade.hash, entry.hash))) > 0) return
      const deckId = await createDeck(services, { ...deck, ownerId: null, visible: true }, tx)
      await tx.insert(readyMade).values({ deckId, ...entry })
    })
    await nextTurn()
  }
  const dropped = stored.filter(({ hash }) => !shipped.some(({ entry }) => entry.hash === hash))
  await db.delete(decks).where(
    inArray(
      decks.id,
      dropped.map(({ deckId }) => deckId),
    ),
  )
}

const stores = new WeakMap<Services, Promise<void>>()

/** Done when a list first needs them, so that a restart gets back to its live sessions without it. */
export function storeReadyMade(services: Services): Promise<void> {
  const storing =
    stores.get(services) ??
    store(services).catch((error: unknown) => {
      stores.delete(services)
      throw error
    })
  stores.set(services, storing)
  return storing
}
