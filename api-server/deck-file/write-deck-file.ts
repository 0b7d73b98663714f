import { type Zippable, zipSync } from 'fflate'
import { ApiError } from '#schema/api/errors.ts'
import { type Deck, deckFiles, type Slide } from '#schema/deck/deck.ts'
import { compact } from '#schema/elements/registry.ts'
import type { PictureFormat } from '#schema/picture.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { DeckSource } from '../export/sources.ts'
import { FORMAT, isWithinLimits, MANIFEST, PICTURES, VERSION } from './format.ts'

const EXTENSIONS = { jpeg: 'jpg', png: 'png' } satisfies Record<PictureFormat, string>

/** One of an unknown type is written too, so that an import can say what is missing. */
const slideJson = ({ options, elements, ...slide }: Slide) => ({
  ...slide,
  options: options.map(({ id: _id, ...option }) => option),
  elements: elements.map(compact),
})

function manifestOf({ sections, slides, ...deck }: Deck): Uint8Array {
  const manifest = {
    format: FORMAT,
    version: VERSION,
    ...deck,
    sections: sections.map(({ name, start }) => ({ name, start })),
    slides: slides.map(slideJson),
  }
  return Buffer.from(JSON.stringify(manifest))
}

function refuseUnless(fits: boolean): void {
  if (!fits) throw new ApiError('deck_file_too_large')
}

/** The whole deck, whatever `answers` and `notes` say. It never writes a file that an import would refuse. */
export async function deckFile({ deck, readPicture }: DeckSource): Promise<Uint8Array> {
  const manifest = manifestOf(deck)
  const fileIds = deckFiles(deck)
  refuseUnless(isWithinLimits(manifest) && fileIds.length < LIMITS.archiveEntries)

  const entries: Zippable = { [MANIFEST]: manifest }
  let bytes = 0
  for (const fileId of fileIds) {
    const picture = await readPicture(fileId)
    if (!picture) continue
    bytes += picture.content.length
    refuseUnless(bytes <= LIMITS.archiveBytes)
    entries[`${PICTURES}${fileId}.${EXTENSIONS[picture.format]}`] = [picture.content, { level: 0 }]
  }
  const file = zipSync(entries)
  refuseUnless(file.length <= LIMITS.archiveBytes)
  return file
}
