// The exports that this browser waits for. Pending ones are stored, so that a reload goes on waiting.
import { z } from 'zod'
import { create } from 'zustand'
import type { User } from '#schema/api/auth.ts'
import { DECK_FORMATS, REPORT_FORMATS } from '#schema/api/exports.ts'
import { readStored, writeStored } from '../../ui/browser-storage.ts'

const awaited = z.object({
  token: z.string(),
  type: z.enum([...DECK_FORMATS, ...REPORT_FORMATS, 'DOCX']),
  /** As `deck 7` or `session 12 1`. */
  subject: z.string(),
  title: z.string(),
})

type Awaited = z.output<typeof awaited>
type Owner = Pick<User, 'storageKey'>
export type ExportItem = Awaited & { status: 'pending' | 'ok' | 'error'; error?: unknown }

export const useExports = create<ExportItem[]>(() => [])

const keyOf = (user: Owner) => `exports.${user.storageKey}`
const storedOf = (user: Owner) =>
  z
    .array(awaited)
    .catch([])
    .parse(readStored(keyOf(user)))
const store = (user: Owner, items: Awaited[]) => writeStored(keyOf(user), items.length > 0 ? items : null)
const asPending = (item: Awaited): ExportItem => ({ ...item, status: 'pending' })

/** Gives the function that lets go of them. */
export function resumeExports(user: Owner): () => void {
  useExports.setState(storedOf(user).map(asPending), true)
  return () => useExports.setState([], true)
}

export function awaitExport(user: Owner, item: Awaited): void {
  store(user, [...storedOf(user), item])
  const isOther = ({ subject, type }: ExportItem) => subject !== item.subject || type !== item.type
  useExports.setState(
    (items) => [...items.filter((each) => each.status === 'pending' || isOther(each)), asPending(item)],
    true,
  )
}

/** Says whether this tab is the first to see it end. Only that one saves the file. */
export function endExport(user: Owner, token: string, end: Pick<ExportItem, 'status' | 'error'>): boolean {
  const stored = storedOf(user)
  store(
    user,
    stored.filter((item) => item.token !== token),
  )
  useExports.setState(
    (items) => items.map((item) => (item.token === token ? { ...item, ...end } : item)),
    true,
  )
  return stored.some((item) => item.token === token)
}

export function dismissExport(token: string): void {
  useExports.setState((items) => items.filter((item) => item.token !== token), true)
}

export const forgetExports = (user: Owner): void => store(user, [])

export const pendingOf = (items: readonly ExportItem[], subject: string): ExportItem[] =>
  items.filter((item) => item.subject === subject && item.status === 'pending')
