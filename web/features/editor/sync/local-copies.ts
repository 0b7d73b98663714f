// What this browser holds of a user's decks: each in an IndexedDB database, and a note on it here.
import { z } from 'zod'
import type { User } from '#schema/api/auth.ts'
import { readStored, writeStored } from '../../../ui/browser-storage.ts'

const note = z.object({
  /** Whether the user could edit the deck when the server last said. */
  writable: z.boolean(),
  /** Whether the copy has edits that the server has not acknowledged. */
  unsent: z.boolean(),
  name: z.string().catch(''),
  /** Comments that are typed and not posted, by where they are to go. */
  drafts: z.record(z.string(), z.string()).optional().catch(undefined),
  /** Commenters' names by id, as the server last gave them. Null for a deleted account. */
  commenters: z.record(z.string(), z.string().nullable()).optional().catch(undefined),
})

export type Owner = Pick<User, 'storageKey'>
export type Note = z.output<typeof note>

const keyOf = (user: Owner) => `decks.${user.storageKey}`
const notesOf = (user: Owner) =>
  z
    .record(z.string(), note)
    .catch({})
    .parse(readStored(keyOf(user)))

export const databaseName = (user: Owner, deckId: number | string): string =>
  `rostra.${user.storageKey}.deck.${deckId}`

export const pictureDatabaseName = (user: Owner): string => `rostra.${user.storageKey}.pictures`

/** The last thing that was copied in an editor. */
export const clipboardKeyOf = (user: Owner): string => `clipboard.${user.storageKey}`

const picturesKeyOf = (user: Owner) => `pictures.${user.storageKey}`
const pictureIds = z.array(z.string()).catch([])

export const unsentPictureIds = (user: Owner): string[] =>
  pictureIds.parse(readStored(picturesKeyOf(user)) ?? [])

export function setUnsentPicture(user: Owner, fileId: string, unsent: boolean): void {
  const ids = [...unsentPictureIds(user).filter((id) => id !== fileId), ...(unsent ? [fileId] : [])]
  writeStored(picturesKeyOf(user), ids.length > 0 ? ids : null)
}

export function localDecks(user: Owner): { id: string; name: string }[] {
  return Object.entries(notesOf(user)).flatMap(([id, { name }]) => (name ? [{ id, name }] : []))
}

function dropDatabase(name: string): void {
  try {
    indexedDB.deleteDatabase(name)
  } catch {
    // Where IndexedDB is blocked there is no copy to drop.
  }
}

export function noteOn(user: Owner, deckId: number): Note {
  return notesOf(user)[deckId] ?? { writable: false, unsent: false, name: '' }
}

export function updateNote(user: Owner, deckId: number, changes: Partial<Note>): void {
  writeStored(keyOf(user), { ...notesOf(user), [deckId]: { ...noteOn(user, deckId), ...changes } })
}

export function unsentDeckIds(user: Owner): number[] {
  return Object.entries(notesOf(user)).flatMap(([deckId, { unsent }]) => (unsent ? [Number(deckId)] : []))
}

/** Requests on one database run in order, so an editor that opens right after this finds it empty. */
export function dropLocalCopy(user: Owner, deckId: number): void {
  const { [deckId]: _dropped, ...others } = notesOf(user)
  writeStored(keyOf(user), Object.keys(others).length > 0 ? others : null)
  dropDatabase(databaseName(user, deckId))
}

export const drawingsKeyOf = (user: Owner): string => `drawings.${user.storageKey}`

/** For a deliberate sign-out only. An expired sign-in leaves the copies for the user's return. */
export function clearLocalCopies(user: Owner): void {
  for (const deckId of Object.keys(notesOf(user))) dropLocalCopy(user, Number(deckId))
  dropDatabase(pictureDatabaseName(user))
  for (const key of [picturesKeyOf(user), clipboardKeyOf(user), drawingsKeyOf(user)]) writeStored(key, null)
}
