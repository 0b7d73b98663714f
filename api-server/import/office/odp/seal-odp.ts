// The copy holds the slides, their styles, their pictures, and charts and formulas. Macros, settings, fonts, sounds,
// videos and other embedded documents stay behind.
import { zipSync } from 'fflate'
import { ApiError } from '#schema/api/errors.ts'
import type { SkipCode } from '#schema/import/reasons.ts'
import type { Language } from '#schema/language.ts'
import type { Archive } from '../../archive.ts'
import { decodePicture } from '../../pictures/decode-picture.ts'
import { pictureKindOf } from '../../pictures/picture-kind.ts'
import { encodePixels } from '../../pictures/pixels.ts'
import { STAND_IN_LABELS } from '../../slides/stand-in.ts'
import { parseXml } from '../../xml.ts'
import type { SealedCopy } from '../plain/plain-slide.ts'
import { MANIFEST, MEDIA_TYPE, OPEN_DOCUMENT, pathOf } from './names.ts'
import { type Sealing, sealXml } from './seal-xml.ts'

const OBJECT_TYPES = [`${OPEN_DOCUMENT}.chart`, `${OPEN_DOCUMENT}.formula`]
const PARTS = ['content.xml', 'styles.xml']
/** How LibreOffice's own metafile starts, in which it keeps previews. */
const OWN_METAFILE = 'VCLMTF'

function isPlainPicture(file: Uint8Array): boolean {
  const kind = pictureKindOf(file)
  return kind
    ? kind !== 'svg'
    : Buffer.from(file.subarray(0, OWN_METAFILE.length)).toString() === OWN_METAFILE
}

/** An SVG may link to other pictures, so it is drawn here. */
async function plainPictureOf(file: Uint8Array | undefined): Promise<Uint8Array | undefined> {
  if (!file || isPlainPicture(file)) return file
  return decodePicture(file).then(
    ({ pixels }) => encodePixels(pixels),
    () => undefined,
  )
}

function manifestOf(types: Map<string, string>): Uint8Array {
  const entries = [...types].map(
    ([path, type]) => `<manifest:file-entry manifest:full-path="${path}" manifest:media-type="${type}"/>`,
  )
  return Buffer.from(
    `<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" manifest:version="1.2">${entries.join('')}</manifest:manifest>`,
  )
}

async function seal(archive: Archive, language: Language): Promise<SealedCopy> {
  const listed = parseXml((await archive.get(MANIFEST)?.read()) ?? '', { onFault() {} }).children
  const typeOf = new Map(
    listed.map(({ attributes }) => [pathOf(attributes['full-path'] ?? ''), attributes['media-type'] ?? '']),
  )
  const parts = new Map<string, Uint8Array>()
  const types = new Map([['/', MEDIA_TYPE]])
  /** What is kept gets a name of our making: an entry's own may read as an address. */
  const names = new Map<string, string>()
  const lost = new Map<number, Set<SkipCode>>()

  for (const [path, entry] of archive) {
    const picture = path.endsWith('.xml') ? undefined : await plainPictureOf(await entry.read())
    if (!picture) continue
    names.set(path, `Pictures/${names.size}`)
    parts.set(`Pictures/${names.size - 1}`, picture)
  }

  async function addParts(from: string, to: string, sealing: Pick<Sealing, 'keep' | 'lose'>) {
    for (const part of PARTS) {
      const xml = await archive.get(from + part)?.read()
      const lose = part === 'content.xml' ? sealing.lose : () => {}
      if (xml)
        parts.set(
          to + part,
          sealXml(xml, { ...sealing, lose, isPlainPicture, labels: STAND_IN_LABELS[language] }),
        )
    }
  }

  const objects = new Map<string, string>()
  for (const [path, type] of typeOf) {
    if (!OBJECT_TYPES.includes(type) || !archive.has(`${path}/content.xml`)) continue
    const name = `Object${objects.size}`
    objects.set(path, `./${name}`)
    types.set(`${name}/`, type)
    await addParts(`${path}/`, `${name}/`, { keep: () => undefined, lose() {} })
  }
  await addParts('', '', {
    keep: (href, isObject) => (isObject ? objects : names).get(pathOf(href)),
    lose: (slide, code) => lost.set(slide, (lost.get(slide) ?? new Set()).add(code)),
  })

  for (const path of parts.keys()) types.set(path, path.endsWith('.xml') ? 'text/xml' : '')
  const entries = {
    mimetype: Buffer.from(MEDIA_TYPE),
    [MANIFEST]: manifestOf(types),
    ...Object.fromEntries(parts),
  }
  return { file: zipSync(entries, { level: 0 }), lostOn: (number) => lost.get(number) ?? [] }
}

/** Nothing, if a part is not well formed. */
export const sealOdp = (archive: Archive, language: Language): Promise<SealedCopy | undefined> =>
  seal(archive, language).catch((error: unknown) => {
    if (error instanceof ApiError) return undefined
    throw error
  })
