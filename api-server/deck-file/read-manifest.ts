import { z } from 'zod'
import { ApiError } from '#schema/api/errors.ts'
import { isCategory, OTHER_CATEGORY } from '#schema/deck/categories.ts'
import { DEFAULT_SETTINGS, deckSettings } from '#schema/deck/settings.ts'
import { shortText, themeId } from '#schema/design/fields.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Archive } from '../import/archive.ts'
import { FORMAT, isWithinLimits, MANIFEST, VERSION } from './format.ts'

const ours = z.object({ format: z.literal(FORMAT) })
const versioned = z.object({ version: z.number().min(1) })

const BARE = new RegExp(`^\\s*\\{.*"format"\\s*:\\s*"${FORMAT}"`, 's')

const section = z.object({ name: shortText(LIMITS.labelLength), start: z.int().min(0) })

/** Only the slides are required. What is unknown is dropped, and what is broken takes its default. */
const manifest = z.object({
  name: shortText(LIMITS.deckNameLength),
  categoryId: z.number().refine(isCategory).catch(OTHER_CATEGORY),
  theme: themeId,
  settings: deckSettings.catch(DEFAULT_SETTINGS),
  sections: z
    .array(z.unknown())
    .catch([])
    .transform((all) =>
      all.slice(0, LIMITS.slidesPerDeck).flatMap((each) => section.safeParse(each).data ?? []),
    ),
  slides: z.array(z.unknown()),
})

/** Zipping an unpacked file again puts it in a folder. macOS's copies of it are named `._deck.json`. */
function rootOf(archive: Archive): string | undefined {
  const paths = [...archive.keys()].filter((path) => `/${path}`.endsWith(`/${MANIFEST}`))
  return paths.sort((a, b) => a.length - b.length)[0]?.slice(0, -MANIFEST.length)
}

/** Someone who has unpacked a deck file may pick its JSON. That is the deck without its pictures. */
export function bareManifest(file: Uint8Array): Archive {
  const isOurs = BARE.test(new TextDecoder().decode(file))
  return new Map(isOurs ? [[MANIFEST, { size: file.length, read: async () => file }]] : [])
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    // The decoder drops a byte order mark.
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    throw new ApiError('deck_file_damaged')
  }
}

/** The deck's JSON, and the folder that it lies in. Nothing, if the archive is no deck file. */
export async function readManifest(archive: Archive) {
  const root = rootOf(archive)
  const entry = archive.get(`${root}${MANIFEST}`)
  if (root === undefined || !entry) return undefined
  if (entry.size > LIMITS.deckJsonBytes) throw new ApiError('deck_too_large')
  const bytes = await entry.read()
  if (!bytes) throw new ApiError('archive_damaged')
  if (!isWithinLimits(bytes)) throw new ApiError('deck_file_complex')

  const json = parseJson(bytes)
  if (!ours.safeParse(json).success) return undefined
  const version = versioned.safeParse(json).data?.version
  if (version && Math.floor(version) > VERSION) throw new ApiError('deck_file_newer')
  const { data } = manifest.safeParse(json)
  if (!version || !data) throw new ApiError('deck_file_damaged')
  return { root, ...data }
}
