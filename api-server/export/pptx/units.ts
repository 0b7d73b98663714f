// A slide of 1280 by 720 units is PowerPoint's own wide one, 13⅓ by 7½ inches: a unit is a CSS pixel.
import { clamp } from '#schema/design/fields.ts'

/** PowerPoint holds lengths in 32 bits, and adds them. A narrow text in huge type can grow past that. */
const LENGTHS = { min: -1e9, max: 1e9 }

export const emu = (units: number): number => Math.round(clamp(units * 9525, LENGTHS))
export const centipoints = (units: number): number => Math.round(units * 75)
export const percent = (share: number): number => Math.round(share * 100_000)
export const angle = (degrees: number): number => Math.round(((degrees % 360) + 360) * 60_000) % 21_600_000
export const bit = (flag: boolean | undefined): number => (flag ? 1 : 0)
export const ANCHORS = { top: 't', middle: 'ctr', bottom: 'b' }
