import { eq } from 'drizzle-orm'
import { users } from '#schema/db/accounts.ts'
import { files } from '#schema/db/files.ts'
import { reopenOperatorLink } from '../auth/operator.ts'
import { disownPayments } from '../billing/subscription.ts'
import { withdrawDecks } from '../library/bin.ts'
import { deleteUnusedFiles } from '../media/pictures.ts'
import type { Services } from '../services.ts'
import { lockBalance } from '../tokens/ledger.ts'
import { eraseSeatsOf } from './erase-seats.ts'

/** All that the user owns goes with their row. Payments stay, and so does what they added to others' decks. */
export async function deleteAccount(services: Services, userId: number): Promise<void> {
  // First, so that after a failure there is still an account from which to ask again.
  await eraseSeatsOf(services, userId)
  await withdrawDecks(services, userId, undefined, () =>
    services.db.transaction(async (tx) => {
      await lockBalance(tx, userId)
      await disownPayments(tx, userId, services.clock.now())
      const [gone] = await tx.delete(users).where(eq(users.id, userId)).returning()
      if (gone?.operator) await reopenOperatorLink(tx)
    }),
  )
  await deleteUnusedFiles(services, eq(files.ownerId, userId))
}
