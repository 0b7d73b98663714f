// What was picked or typed and not sent yet. It outlives a reload, and a visit to another slide.
import { draw } from '#schema/chance.ts'
import { readStored, writeStored } from '../../ui/browser-storage.ts'
import type { SeatedProps } from './seated.ts'

const DRAFTS_KEPT = 30

const stored = (): Record<string, unknown> => Object(readStored('drafts'))

/** The name has the slide's content in it, so a draft always fits the slide that it is given to. */
export const draftName = ({ code, stage }: Pick<SeatedProps, 'code' | 'stage'>): string =>
  [code, stage.run, stage.round, draw(JSON.stringify(stage.slide))].join(' ')

export const readDraft = (name: string): unknown => stored()[name] ?? null

/** Null removes it. */
export function writeDraft(name: string, draft: unknown): void {
  const drafts = Object.entries({ ...stored(), [name]: draft }).filter(([, value]) => value !== null)
  writeStored('drafts', Object.fromEntries(drafts.slice(-DRAFTS_KEPT)))
}
