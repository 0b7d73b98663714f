import { z } from 'zod'
import { flag, shortText, whole } from '../design/fields.ts'
import { LIMITS } from '../plans/limits.ts'
import { askingSettings } from './asking.ts'

export const POINTS = { min: 0, max: 10_000, unset: 1 } as const

/** The settings that every quiz slide has. */
export const scoringSettings = askingSettings.extend({
  points: whole(POINTS),
  /** A faster answer earns more: from `speedPoints.max` at once down to `speedPoints.min` at the limit. */
  speed: flag(),
  speedPoints: z
    .object({ min: whole({ ...POINTS, unset: 500 }), max: whole({ ...POINTS, unset: 1000 }) })
    .transform(({ min, max }) => ({ min: Math.min(min, max), max }))
    .catch({ min: 500, max: 1000 }),
  /** Why the key is right. It is as secret as the key. */
  explanation: shortText(LIMITS.explanationLength),
})

export type ScoringSettings = z.output<typeof scoringSettings>

/** A partly right answer to a one-point question is worth a fraction, so points keep two decimals. */
export function roundPoints(points: number): number {
  return Math.round(points * 100) / 100
}

/** An answer in time that the presenter added earns the minimum. */
export function points(settings: ScoringSettings, grade: number, elapsedMs: number): number {
  if (!settings.speed || !settings.timer) return roundPoints(settings.points * grade)
  const { min, max } = settings.speedPoints
  const left = Math.max(0, 1 - elapsedMs / (settings.timeLimit * 1000))
  return Math.round(Math.round(min + (max - min) * left) * grade)
}
