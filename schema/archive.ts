import { LIMITS } from './plans/limits.ts'

/** A ZIP file starts with an entry, or, if it has none, with the end of its directory. */
const SIGNATURES = [
  [0x50, 0x4b, 3, 4],
  [0x50, 0x4b, 5, 6],
]

/** How many of a file's first bytes it takes to tell. */
export const HEAD_BYTES = 4

export const isArchive = (head: Uint8Array): boolean =>
  SIGNATURES.some((signature) => signature.every((byte, at) => head[at] === byte))

/** How large a file that starts so may be for an import, and the error for one that is larger. */
export const importLimitOf = (head: Uint8Array) =>
  isArchive(head)
    ? ({ bytes: LIMITS.archiveBytes, error: 'archive_too_large' } as const)
    : ({ bytes: LIMITS.importBytes, error: 'file_too_large' } as const)
