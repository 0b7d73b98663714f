import { noteFiles } from '#collab-server/decks/projection.ts'
import type { Intent } from '#collab-server/live/commit-batch.ts'
import { startNextRun, startSession } from '#collab-server/live/start-run.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Session } from '#schema/api/sessions.ts'
import { snapshotOf } from '#schema/live/snapshot.ts'
import type { Snapshot } from '#schema/live/state.ts'
import type { Services } from '../services.ts'

async function freeze({ db, deckLog }: Services, deckId: number): Promise<Snapshot> {
  const deck = await deckLog.read(deckId)
  if (deck.slides.length === 0) throw new ApiError('deck_empty')
  if (deck.slides.every(({ hidden }) => hidden)) throw new ApiError('deck_hidden')
  await noteFiles(db, deckId, deck)
  return snapshotOf(deck)
}

async function command({ rooms }: Services, session: Session, intent: Intent): Promise<void> {
  // The only other refusal is that someone restarted the session first, which leaves nothing to do.
  if ((await rooms.run({ id: session.id, deckId: session.id_presentation }, intent)) === 'unavailable') {
    throw new ApiError('unavailable')
  }
}

export async function launchSession(services: Services, deckId: number): Promise<number> {
  return startSession(services, deckId, await freeze(services, deckId))
}

export async function restartSession(services: Services, session: Session): Promise<void> {
  const snapshot = await freeze(services, session.id_presentation)
  // Finishing closes an open question, so that its answers count in the old run's results.
  await command(services, session, { type: 'finish', run: session.run })
  await startNextRun(services, session.id, snapshot)
}

export function setEntry(services: Services, session: Session, closed: boolean): Promise<void> {
  return command(services, session, { type: 'set-entry', run: session.run, closed })
}
