import type { ThemeId } from '../design/themes.ts'

export interface AiTemplate {
  id: number
  key: string
  theme: ThemeId
  categoryId: number
  /** The share of slides that ask the audience something. */
  asking: number
}

// biome-ignore format: one template a line
/** Callers name them by id: never renumber them. */
export const AI_TEMPLATES = [
  { id: 1, key: 'general', theme: 'indigo', categoryId: 12, asking: 0.3 },
  { id: 2, key: 'lesson', theme: 'chalkboard', categoryId: 7, asking: 0.4 },
  { id: 3, key: 'lecture', theme: 'paper', categoryId: 3, asking: 0.25 },
  { id: 4, key: 'business', theme: 'business', categoryId: 1, asking: 0.2 },
  { id: 5, key: 'game', theme: 'sunset', categoryId: 5, asking: 0.55 },
  { id: 6, key: 'training', theme: 'mint', categoryId: 4, asking: 0.35 },
  { id: 7, key: 'children', theme: 'candy', categoryId: 7, asking: 0.4 },
  { id: 8, key: 'technical', theme: 'terminal', categoryId: 3, asking: 0.25 },
] as const satisfies readonly AiTemplate[]

export type KnownTemplate = (typeof AI_TEMPLATES)[number]
