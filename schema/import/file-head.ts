import { LIMITS } from '../plans/limits.ts'

/** A ZIP file starts with an entry, or, if it has none, with the end of its directory. */
const SIGNATURES = [
  [0x50, 0x4b, 3, 4],
  [0x50, 0x4b, 5, 6],
]

/** Where a ZIP's first entry has its path. */
const PATH_AT = 30
/** How the programs that write PPTX, XLSX, OpenDocument and Keynote files begin them. */
const OFFICE_PATH = /^(\[Content_Types\]\.xml|mimetype|(_rels|docProps|ppt|xl|word|Index|Configurations2)\/)/

/** How many of a file's first bytes it takes to tell. */
export const HEAD_BYTES = PATH_AT + 20

export const isArchive = (head: Uint8Array): boolean =>
  SIGNATURES.some((signature) => signature.every((byte, at) => head[at] === byte))

const mayBeDeckFile = (head: Uint8Array) =>
  isArchive(head) && !OFFICE_PATH.test(String.fromCharCode(...head.subarray(PATH_AT, HEAD_BYTES)))

/**
 * How large a file that starts so may be for an import, and the error for one that is larger. A ZIP that may be a
 * deck file, and is not, is refused when it has been opened.
 */
export const importLimitOf = (head: Uint8Array) =>
  mayBeDeckFile(head)
    ? ({ bytes: LIMITS.archiveBytes, error: 'archive_too_large' } as const)
    : ({ bytes: LIMITS.importBytes, error: 'file_too_large' } as const)
