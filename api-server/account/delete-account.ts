import { eq } from 'drizzle-orm'
import { users } from '#schema/db/accounts.ts'
import { files } from '#schema/db/files.ts'
import { reopenOperatorLink } from '../auth/operator.ts'
import { disownPayments } from '../billing/subscription.ts'
import { withdrawDecks } from '../library/bin.ts'
import { deleteUnusedFiles } from '../media/pictures.ts'
import type { Services } from '../services.ts'
import { lockBalance } from '../tokens/ledger.ts'

/** Everything of the user's goes with their row. Only payments, and pictures that someone else's deck shows, stay. */
export async function deleteAccount(services: Services, userId: number): Promise<void> {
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
