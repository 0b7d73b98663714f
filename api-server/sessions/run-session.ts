import { randomBytes } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { noteFiles } from '#collab-server/decks/projection.ts'
import type { Intent } from '#collab-server/live/commit-batch.ts'
import { startNextRun, startSession } from '#collab-server/live/start-run.ts'
import { ApiError } from '#schema/api/errors.ts'
import { sessions } from '#schema/db/sessions.ts'
import type { Plan } from '#schema/live/plan.ts'
import { snapshotOf } from '#schema/live/snapshot.ts'
import type { Snapshot } from '#schema/live/state.ts'
import { languageOf } from '../account/profile.ts'
import { addDecks, countMembers, mayHold, ownGroup } from '../groups/groups.ts'
import { admitContent, deckLimits } from '../plans/enforce.ts'
import type { Services } from '../services.ts'
import { admitEmbed } from './end-forbidden.ts'
import { roomOf, type Session } from './find-sessions.ts'

export type Setup = Omit<Plan, 'seed' | 'seatLimit' | 'language'>

async function freeze(
  services: Services,
  userId: number,
  deckId: number,
  setup: Setup,
): Promise<Required<Snapshot>> {
  const { db, deckLog } = services
  if (setup.mode === 'embed') await admitEmbed(db, deckId)
  const deck = await deckLog.read(deckId)
  if (deck.slides.length === 0) throw new ApiError('deck_empty')
  if (deck.slides.every(({ hidden }) => hidden)) throw new ApiError('deck_hidden')
  const limits = await deckLimits(services, userId, deckId)
  await admitContent(services, limits, deck.slides)
  const plan = {
    ...setup,
    language: await languageOf(services, userId),
    seatLimit: limits.count_members ?? undefined,
    seed: randomBytes(16).toString('base64url'),
  }
  const settings = {
    ...deck.settings,
    anonymous: setup.anonymous ?? deck.settings.anonymous,
    selfPacedTimer: setup.timeLimits ?? deck.settings.selfPacedTimer,
  }
  const snapshot = snapshotOf({ ...deck, settings }, plan)
  // A presenter can open a lobby and mend the deck meanwhile. Participants on their own would find nothing.
  if (snapshot.slides.length === 0 && plan.mode !== 'managed') throw new ApiError('deck_unfinished')
  await noteFiles(db, deckId, deck)
  return { ...snapshot, plan }
}

async function command({ rooms }: Services, session: Session, intent: Intent): Promise<void> {
  // The only other refusal is that someone restarted the session first, which leaves nothing to do.
  if ((await rooms.run(roomOf(session), intent)) === 'unavailable') throw new ApiError('unavailable')
}

/** A deck that is run for a group becomes one of the group's. */
export async function launchSession(
  services: Services,
  userId: number,
  deckId: number,
  setup: Setup,
): Promise<number> {
  const { db } = services
  const group = setup.groupId === undefined ? undefined : await ownGroup(db, userId, setup.groupId)
  if (group && (await countMembers(db, group.id)) === 0) throw new ApiError('group_empty')
  const id = await startSession(
    services,
    { deckId, startedBy: userId },
    await freeze(services, userId, deckId, setup),
  )
  if (group) await addDecks(db, group.id, [deckId])
  return id
}

/** Returns the id of the session that goes on. A delayed one is replaced, with those of its dates that lie ahead. */
export async function restartSession(services: Services, userId: number, session: Session): Promise<number> {
  const { plan, display } = await services.rooms.settingsOf(roomOf(session))
  // Starting it for everyone would let in those whom the group kept out.
  if (plan.groupId !== undefined && !(await mayHold(services.db, plan.groupId, session.deckId)))
    throw new ApiError('group_not_found')
  const ahead = (time: number | null) => (time !== null && time > services.clock.now() ? time : null)
  const snapshot = await freeze(services, userId, session.deckId, {
    mode: plan.mode,
    groupId: plan.groupId,
    anonymous: plan.anonymous,
    timeLimits: plan.timeLimits,
    opensAt: ahead(plan.opensAt),
    closesAt: ahead(plan.closesAt),
    correct: display.correct,
    review: display.review,
  })
  // Finishing closes an open question, so that its answers count in the old run's results.
  await command(services, session, { type: 'finish', run: session.run })
  if (plan.mode === 'delayed')
    return startSession(services, { deckId: session.deckId, startedBy: userId }, snapshot)
  // The new run is this presenter's: it must not end because whoever started the first one is blocked.
  await services.db.update(sessions).set({ startedBy: userId }).where(eq(sessions.id, session.id))
  await startNextRun(services, session.id, snapshot)
  return session.id
}

export function setEntry(services: Services, session: Session, closed: boolean): Promise<void> {
  return command(services, session, { type: 'set-entry', run: session.run, closed })
}
