// The pictures that this user has ordered. They are paid for, so they outlast the dialog and the page.

import i18next from 'i18next'
import { useEffect } from 'react'
import { z } from 'zod'
import { create } from 'zustand'
import { generateArt, storedPicture } from '#schema/api/ai-pictures.ts'
import type { Reply } from '#schema/api/contract.ts'
import { hasCode } from '#schema/api/errors.ts'
import { call } from '../../../app/api.ts'
import { useSignIn } from '../../../app/sign-in-state.ts'
import { errorOf } from '../../../features/ai/generation.ts'
import { noteBalance } from '../../../features/ai/use-ai-settings.ts'
import { drawingsKeyOf } from '../../../features/editor/sync/local-copies.ts'
import { onStoredElsewhere, readStored, writeStored } from '../../../ui/browser-storage.ts'
import { errorText } from '../../../ui/error-text.ts'
import { toast } from '../../../ui/toast.ts'
import { usePicker } from './picker-state.ts'

const POLL_MS = 3000
const KEPT = 8
/** Well within the time for which the server keeps a file that no deck shows. */
const KEPT_MS = 7 * 86_400_000

const drawing = z.object({
  id: z.string(),
  prompt: z.string(),
  orderedAt: z.number(),
  /** Null while it is being drawn. */
  picture: storedPicture.nullable(),
  seen: z.boolean(),
})
type Drawing = z.output<typeof drawing>

interface Drawings {
  /** The newest first. */
  drawings: Drawing[]
  /** The description as it is typed. */
  prompt: string
  isOrdering: boolean
  error: unknown
}

const NONE: Drawings = { drawings: [], prompt: '', isOrdering: false, error: null }
export const useDrawings = create<Drawings>(() => NONE)

function storageKey(): string | undefined {
  const user = useSignIn.getState().current?.user
  return user && drawingsKeyOf(user)
}

const stored = (key: string) =>
  z
    .array(drawing)
    .catch([])
    .parse(readStored(key))
    .filter(({ orderedAt }) => orderedAt > Date.now() - KEPT_MS)

/** Starts from what is stored, since another tab may be drawing too. */
function update(change: (drawings: Drawing[]) => Drawing[]): void {
  const key = storageKey()
  if (!key) return
  const drawings = change(stored(key)).slice(0, KEPT)
  writeStored(key, drawings)
  useDrawings.setState({ drawings })
}

const isInView = () => usePicker.getState().wish !== null && usePicker.getState().tab === 'generated'

function fail(id: string | null, error: unknown): void {
  update((drawings) => drawings.filter((each) => each.id !== id))
  useDrawings.setState({ error })
  if (!isInView()) toast('error', `${i18next.t('ai.failed.picture')}. ${errorText(error)}`)
}

function note(reply: Reply<typeof generateArt>): void {
  const { generationId: id, status, picture, aiTokens } = reply
  noteBalance(aiTokens)
  if (status === 'error') fail(id, errorOf(reply))
  if (!picture) return
  update((drawings) => drawings.map((each) => (each.id === id ? { ...each, picture } : each)))
  if (!isInView()) toast('success', i18next.t('picker.draw.ready'))
}

export async function orderDrawing(
  prompt: string,
  [width, height]: readonly [number, number],
): Promise<void> {
  useDrawings.setState({ isOrdering: true, error: null })
  try {
    const body = { text: prompt, width_ratio: width, height_ratio: height }
    const reply = await call(generateArt, { query: {}, body })
    const ordered = { id: reply.generationId, prompt, orderedAt: Date.now(), picture: null, seen: false }
    update((drawings) => [ordered, ...drawings])
    note(reply)
  } catch (error) {
    fail(null, error)
  }
  useDrawings.setState({ isOrdering: false })
}

async function check(id: string): Promise<void> {
  try {
    note(await call(generateArt, { query: { generation_id: id }, body: undefined }))
  } catch (error) {
    // Anything else says nothing of the drawing, which goes on.
    if (hasCode(error, 'generation_not_found')) fail(id, error)
  }
}

export const hasWaitingDrawing = (): boolean => useDrawings.getState().drawings.some(({ seen }) => !seen)

export const markSeen = (): void =>
  update((drawings) => drawings.map((each) => ({ ...each, seen: each.picture !== null })))

/** Asks after unfinished drawings for as long as the editor is open, whether or not the picker is. */
export function useFollowDrawings(): void {
  useEffect(() => {
    const key = storageKey()
    if (!key) return
    const drawings = stored(key)
    useDrawings.setState({ ...NONE, drawings, prompt: drawings.find(({ seen }) => !seen)?.prompt ?? '' })
    return onStoredElsewhere(key, () => useDrawings.setState({ drawings: stored(key) }))
  }, [])

  const pending = useDrawings(({ drawings }) => drawings.findLast(({ picture }) => !picture))
  const [id, orderedAt = 0] = [pending?.id, pending?.orderedAt]
  useEffect(() => {
    if (!id) return
    let timer: ReturnType<typeof setTimeout> | undefined
    const poll = async () => {
      await check(id)
      if (timer) timer = setTimeout(poll, POLL_MS)
    }
    // One from before a reload may be ready already.
    timer = setTimeout(poll, Math.min(POLL_MS, orderedAt + POLL_MS - Date.now()))
    return () => {
      clearTimeout(timer)
      timer = undefined
    }
  }, [id, orderedAt])
}
