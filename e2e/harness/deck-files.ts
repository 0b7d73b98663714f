// Deck files for tests. The sample is a file of version 1, unpacked. Never edit it: it stands for the files that
// people have saved, which every later release has to open.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import type { Deck } from '#schema/deck/deck.ts'

const FOLDER = join(import.meta.dirname, '../fixtures/deck-file-v1')

export const PNG = 'pictures/two-colours-0000000000.png'
export const JPEG = 'pictures/photo-0000000000000000.jpg'

export const SAMPLE_ENTRIES = Object.fromEntries(
  ['deck.json', ...readdirSync(join(FOLDER, 'pictures')).map((name) => `pictures/${name}`)].map((path) => [
    path,
    readFileSync(join(FOLDER, path)),
  ]),
)

export const SAMPLE: Deck = JSON.parse(String(SAMPLE_ENTRIES['deck.json']))

/** The sample, with other fields in its JSON and other entries. An entry of null is left out. */
export function sampleFile(fields: object = {}, entries: Record<string, Uint8Array | null> = {}): Buffer {
  const all = {
    ...SAMPLE_ENTRIES,
    'deck.json': Buffer.from(JSON.stringify({ ...SAMPLE, ...fields })),
    ...entries,
  }
  const kept = Object.entries(all).flatMap(([path, content]) => (content ? [[path, content]] : []))
  return Buffer.from(zipSync(Object.fromEntries(kept)))
}
