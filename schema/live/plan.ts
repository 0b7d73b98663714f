import type { Language } from '../language.ts'

export const MODES = ['managed', 'timed', 'delayed', 'embed'] as const
export type Mode = (typeof MODES)[number]

/** How a run was set up. Times are milliseconds since the epoch. */
export interface Plan {
  mode: Mode
  /** Decides every shuffle and spin. It never leaves the server. */
  seed: string
  opensAt: number | null
  closesAt: number | null
  /** What the presenter's switches of these names start as. */
  correct: boolean
  review: boolean
  /** In place of the deck's setting. */
  anonymous?: boolean
  /** Whether a self-paced run keeps its questions' time limits, in place of the deck's setting. */
  timeLimits?: boolean
  /** Only this group's members may join. */
  groupId?: number
  /** How many participants the presenter's plan allowed at the start. */
  seatLimit?: number
  /** The presenter's, for the names that the run makes up, and for phones that have chosen none. */
  language?: Language
}

export const DEFAULT_PLAN: Plan = {
  mode: 'managed',
  seed: '',
  opensAt: null,
  closesAt: null,
  correct: true,
  review: true,
}

/** Each participant moves through the slides alone. */
export const isPaced = ({ mode }: { mode: Mode }): boolean => mode !== 'managed'

/** It starts by itself and needs no presenter, so it has no waiting room. */
export const isUnattended = ({ mode }: { mode: Mode }): boolean => mode === 'delayed' || mode === 'embed'
