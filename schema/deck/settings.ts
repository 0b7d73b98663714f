import { z } from 'zod'
import { fileId, flag, optional, shortText } from '../design/fields.ts'
import { LIMITS } from '../plans/limits.ts'

/** Ids are stored: never renumber them. */
export const MELODIES = [
  { id: 1, key: 'calm' },
  { id: 2, key: 'playful' },
  { id: 3, key: 'countdown' },
] as const

export const melodyId = z.literal(MELODIES.map(({ id }) => id))

export const TEAM_MODES = ['off', 'chosen', 'assigned'] as const

export const deckSettings = z.object({
  description: shortText(LIMITS.descriptionLength),
  logo: optional(fileId),
  /** The deck's slides are offered in the editor's templates tab. */
  template: flag(),
  /** While the deck is public, anyone's copy of it has the right answers. */
  copyKeys: flag(),
  waitingRoom: flag(),
  anonymous: flag(),
  singleIp: flag(),
  countdown: flag(),
  /** Whether time limits apply when each participant goes at their own pace. */
  selfPacedTimer: flag(true),
  shuffleSlides: flag(),
  showRating: flag(true),
  raiseHand: flag(),
  reactions: flag(),
  chat: flag(),
  music: flag(),
  melody: melodyId.catch(1),
  qa: flag(),
  /** A participant's question reaches the room only when a presenter lets it through. */
  qaApproval: flag(),
  profanityFilter: flag(true),
  /** The room knows everyone by a made-up name. Presenters and reports keep the real one. */
  nicknames: flag(),
  /** Each right answer is worth one point, whatever its slide gives for it or for speed. */
  byAccuracy: flag(),
  teams: z.enum(TEAM_MODES).catch('off'),
  teamNames: z.array(shortText(LIMITS.seatNameLength)).max(LIMITS.teams).catch([]),
})

export type DeckSettings = z.output<typeof deckSettings>

export const DEFAULT_SETTINGS = deckSettings.parse({})
