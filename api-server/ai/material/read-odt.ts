import { ApiError } from '#schema/api/errors.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Archive } from '../../import/archive.ts'
import { MANIFEST, OPEN_DOCUMENT, prefixOf } from '../../import/office/odp/names.ts'
import { withSymbols } from '../../import/slides/symbol-text.ts'
import { child, childrenOf, descendantsOf, parseXml, type XmlNode } from '../../import/xml.ts'
import { raised, rowLine } from './plain-lines.ts'

const SPACE = /^text:(s|tab|line-break)$/
/** Comments, deleted text, footnotes, tables of contents and their kin, and what is said about a picture. */
const UNSAID =
  /^(office:(annotation|binary-data)|text:(tracked-changes|note|number|ruby-text|hidden-text|table-of-content|[a-z]+-index)|svg:(title|desc))$/

async function contentAt(archive: Archive, path: string): Promise<Buffer> {
  const entry = archive.get(path)
  if (entry && entry.size > LIMITS.xmlPartBytes) throw new ApiError('import_too_large')
  return Buffer.from((await entry?.read()) ?? [])
}

function paragraphsOf(root: XmlNode): string[] {
  const looks = new Map(
    descendantsOf(child(root, 'office:automatic-styles'), 'style:style').map((style) => [
      style.attributes['style:name'],
      child(style, 'style:text-properties')?.attributes,
    ]),
  )
  const lookOf = (node: XmlNode) => looks.get(node.attributes['text:style-name'])
  const isUnsaid = (node: XmlNode) =>
    UNSAID.test(node.name) || (lookOf(node) ?? node.attributes)['text:display'] === 'none'

  /** What floats beside the text, such as a text box, goes to `boxes`. */
  function inline(node: XmlNode | string, boxes: string[]): string {
    if (typeof node === 'string') return withSymbols(node)
    if (SPACE.test(node.name)) return ' '
    if (isUnsaid(node)) return ''
    if (node.name.startsWith('draw:')) {
      for (const line of blocks(node)) boxes.push(line)
      return ''
    }
    const text = node.content.map((each) => inline(each, boxes)).join('')
    return /^(super|[1-9])/.test(lookOf(node)?.['style:text-position'] ?? '') ? raised(text) : text
  }

  function blocks(node: XmlNode): string[] {
    if (isUnsaid(node)) return []
    if (node.name === 'table:table-row') return [rowLine(childrenOf(node, 'table:table-cell').map(blocks))]
    if (node.name !== 'text:p' && node.name !== 'text:h') return node.children.flatMap(blocks)
    const boxes: string[] = []
    return [inline(node, boxes), ...boxes]
  }
  return childrenOf(root, 'office:body').flatMap(blocks)
}

/** Nothing, for an archive of another kind. */
export async function readOdt(archive: Archive): Promise<string[] | undefined> {
  if (!(await contentAt(archive, 'mimetype')).includes(`${OPEN_DOCUMENT}.text`)) return undefined
  if ((await contentAt(archive, MANIFEST)).includes('encryption-data')) throw new ApiError('archive_locked')
  return paragraphsOf(parseXml(await contentAt(archive, 'content.xml'), { prefixOf }))
}
