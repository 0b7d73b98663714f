// What has been paid for, or is being made, outlives a closed dialog and a reload.

import { z } from 'zod'
import { create } from 'zustand'
import { generatedQuestion } from '#schema/ai/question.ts'
import type { User } from '#schema/api/auth.ts'
import { useSignIn } from '../../app/sign-in-state.ts'
import { onStoredElsewhere, readStored, writeStored } from '../../ui/browser-storage.ts'

const kept = z.object({
  /** The presentation that is being generated, or has just been, and how that is shown. */
  deck: z
    .object({ id: z.string(), view: z.enum(['dialog', 'card', 'hidden']) })
    .nullable()
    .catch(null),
  /** Questions that wait to be added, and the generation that more will come from. */
  questions: z.array(generatedQuestion).catch([]),
  asking: z.string().nullable().catch(null),
})

type Kept = z.output<typeof kept>
type Owner = Pick<User, 'storageKey'> | undefined

const keyOf = (user: Owner = useSignIn.getState().current?.user) => `ai-notification.${user?.storageKey}`
const stored = (): Kept => kept.parse(Object(readStored(keyOf())))

export const useKept = create<Kept>(stored)

export function keep(change: (now: Kept) => Partial<Kept>): void {
  const next = { ...stored(), ...change(stored()) }
  if (useSignIn.getState().current) writeStored(keyOf(), next)
  useKept.setState(next)
}

export const forgetGenerations = (user: Owner): void => writeStored(keyOf(user), null)

useSignIn.subscribe((now, before) => {
  if (now.current?.user.storageKey !== before.current?.user.storageKey) useKept.setState(stored())
})
onStoredElsewhere(keyOf, () => useKept.setState(stored()))
