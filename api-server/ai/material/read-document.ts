// Picks a file's reader by its content: a name says nothing.
import { ApiError } from '#schema/api/errors.ts'
import { isArchive } from '#schema/import/file-head.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { openArchive } from '../../import/archive.ts'
import { decodeText } from '../../import/decode-text.ts'
import { foreignKindOf, unreadKindOf } from '../../import/foreign-files.ts'
import { isPdf } from '../../import/pdf/read-pdf.ts'
import type { PageOrder } from './pdf/read-pdf-text.ts'
import { type Material, materialOf } from './plain-lines.ts'
import { readDocx } from './read-docx.ts'
import { readOdt } from './read-odt.ts'
import { readPlainText } from './read-plain-text.ts'

async function readArchive(file: Uint8Array): Promise<string[]> {
  const archive = await openArchive(file)
  const paragraphs = (await readOdt(archive)) ?? (await readDocx(archive))
  if (!paragraphs) throw new ApiError('material_type')
  return paragraphs
}

function textOf(file: Uint8Array): string {
  const source = { file, archive: undefined }
  const foreign = foreignKindOf(source)
  if (foreign === 'file_is_document') throw new ApiError('material_old_word')
  if (foreign === 'archive_locked' || foreign === 'archive_damaged') throw new ApiError(foreign)
  const text = foreign || unreadKindOf(source) === 'file_is_web_page' ? null : decodeText(file)
  if (text === null || text.startsWith('<?xml')) throw new ApiError('material_type')
  return text
}

async function readAny(file: Uint8Array, order: PageOrder): Promise<Material> {
  if (isArchive(file)) return materialOf(await readArchive(file))
  if (isPdf(file)) return (await import('./pdf/read-pdf-text.ts')).readPdfText(file, order)
  return materialOf(readPlainText(textOf(file)))
}

export async function readDocument(file: Uint8Array, order: PageOrder): Promise<Material> {
  if (file.length === 0) throw new ApiError('file_empty')
  const material = await readAny(file, order)
  if (material.text.length < LIMITS.materialMin) throw new ApiError('material_short')
  return material
}
