import { z } from 'zod'

export const TIME_LIMIT = { min: 5, max: 3600, unset: 30 } as const
export const POINTS = { min: 0, max: 10_000, unset: 1 } as const

function clamped({ min, max, unset }: { min: number; max: number; unset: number }) {
  return z
    .number()
    .transform((value) => Math.min(max, Math.max(min, Math.round(value))))
    .catch(unset)
}

/** The settings that every quiz slide has. */
export const scoringSettings = z.object({
  timer: z.boolean().catch(true),
  timeLimit: clamped(TIME_LIMIT),
  points: clamped(POINTS),
  /** A faster answer earns more: from `speedPoints.max` at once down to `speedPoints.min` at the limit. */
  speed: z.boolean().catch(false),
  speedPoints: z
    .object({ min: clamped({ ...POINTS, unset: 500 }), max: clamped({ ...POINTS, unset: 1000 }) })
    .transform(({ min, max }) => ({ min: Math.min(min, max), max }))
    .catch({ min: 500, max: 1000 }),
})

export type ScoringSettings = z.output<typeof scoringSettings>

export function timeLimit(settings: ScoringSettings): number | null {
  return settings.timer ? settings.timeLimit : null
}

/** A partly right answer to a one-point question is worth a fraction, so points keep two decimals. */
export function roundPoints(points: number): number {
  return Math.round(points * 100) / 100
}

export function points(settings: ScoringSettings, grade: number, elapsedMs: number): number {
  if (!settings.speed || !settings.timer) return roundPoints(settings.points * grade)
  const { min, max } = settings.speedPoints
  const left = Math.max(0, 1 - elapsedMs / (settings.timeLimit * 1000))
  return Math.round(Math.round(min + (max - min) * left) * grade)
}
