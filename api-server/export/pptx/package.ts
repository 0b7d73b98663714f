// The ZIP of parts. Content types and relationships follow from the parts that are added, so they always agree.

import { posix } from 'node:path'
import { type Zippable, zipSync } from 'fflate'
import { ApiError } from '#schema/api/errors.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanText } from '#schema/text.ts'
import { PROLOG, RELATIONS, SCHEMAS } from '../office-xml.ts'
import { type Xml, xml } from './xml.ts'

const OFFICE = 'application/vnd.openxmlformats-officedocument'
const PACKAGE = 'application/vnd.openxmlformats-package'

const kindOf = (name: string, path: string, type = `${OFFICE}.presentationml.${name}+xml`) => ({
  path,
  type,
  relation: `${RELATIONS}/${name}`,
})

/** `#` stands for a part's number among those of its kind. */
const KINDS = {
  presentation: kindOf(
    'officeDocument',
    '/ppt/presentation.xml',
    `${OFFICE}.presentationml.presentation.main+xml`,
  ),
  properties: {
    ...kindOf('', '/docProps/core.xml', `${PACKAGE}.core-properties+xml`),
    relation: `${SCHEMAS}/package/2006/relationships/metadata/core-properties`,
  },
  showSettings: kindOf('presProps', '/ppt/presProps.xml'),
  master: kindOf('slideMaster', '/ppt/slideMasters/slideMaster#.xml'),
  layout: kindOf('slideLayout', '/ppt/slideLayouts/slideLayout#.xml'),
  slide: kindOf('slide', '/ppt/slides/slide#.xml'),
  notesMaster: kindOf('notesMaster', '/ppt/notesMasters/notesMaster#.xml'),
  notes: kindOf('notesSlide', '/ppt/notesSlides/notesSlide#.xml'),
  theme: kindOf('theme', '/ppt/theme/theme#.xml', `${OFFICE}.theme+xml`),
  chart: kindOf('chart', '/ppt/charts/chart#.xml', `${OFFICE}.drawingml.chart+xml`),
  workbook: kindOf('package', '/ppt/embeddings/workbook#.xlsx', `${OFFICE}.spreadsheetml.sheet`),
  png: kindOf('image', '/ppt/media/image#.png', 'image/png'),
  jpeg: kindOf('image', '/ppt/media/image#.jpeg', 'image/jpeg'),
}

type Kind = keyof typeof KINDS

export interface Part {
  path: string
  relation: string
  /** The id by which this part names another one, or an address outside the file. */
  relate(target: Part | string): string
  write(content: Xml | Uint8Array): Part
}

export interface Package {
  /** The part can be related to at once, and must be written before the package is closed. */
  add(kind: Kind): Part
  /** From `roots` a reader finds all other parts. */
  close(...roots: Part[]): Uint8Array
}

/** A browser lets characters stand in an address that no URI has, and PowerPoint would offer to repair them. */
const asUri = (address: string) =>
  address.replace(/%(?![\da-f]{2})|(?<=#.*)#|[^\w!#-/:;=?@[\]~]/giu, (unfit) =>
    encodeURIComponent(cleanText(unfit)),
  )

const encode = ({ markup }: Xml) => Buffer.from(PROLOG + markup)

function relationships(from: string, targets: Iterable<Part | string>): Zippable {
  const folder = posix.dirname(from)
  const each = Array.from(targets, (target, at) =>
    typeof target === 'string'
      ? xml`<Relationship Id="rId${at + 1}" Type="${RELATIONS}/hyperlink" Target="${asUri(target)}"
          TargetMode="External"/>`
      : xml`<Relationship Id="rId${at + 1}" Type="${target.relation}"
          Target="${posix.relative(folder, target.path)}"/>`,
  )
  const path = posix.join(folder, '_rels', `${posix.basename(from)}.rels`).slice(1)
  const list = xml`<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each}</Relationships>`
  return each.length > 0 ? { [path]: encode(list) } : {}
}

export function createPackage(): Package {
  const files: Zippable = {}
  const counts = new Map<Kind, number>()
  const parts: { path: string; type: string; targets: Map<Part | string, string> }[] = []
  let bytes = 0

  function add(kind: Kind): Part {
    const number = (counts.get(kind) ?? 0) + 1
    counts.set(kind, number)
    const { type, relation } = KINDS[kind]
    const path = KINDS[kind].path.replace('#', String(number))
    const targets = new Map<Part | string, string>()
    parts.push({ path, type, targets })
    const part: Part = {
      path,
      relation,
      relate(target) {
        const id = targets.get(target) ?? `rId${targets.size + 1}`
        targets.set(target, id)
        return id
      },
      write(content) {
        const data = 'markup' in content ? encode(content) : content
        bytes += data.length
        if (bytes > LIMITS.archiveBytes) throw new ApiError('deck_file_too_large')
        // Pictures and workbooks are compressed already.
        files[path.slice(1)] = [data, { level: 'markup' in content ? 6 : 0 }]
        return part
      },
    }
    return part
  }

  function close(...roots: Part[]): Uint8Array {
    const types = xml`
      <Types xmlns="${SCHEMAS}/package/2006/content-types">
        <Default Extension="rels" ContentType="${PACKAGE}.relationships+xml"/>
        <Default Extension="xml" ContentType="application/xml"/>
        ${parts.map(({ path, type }) => xml`<Override PartName="${path}" ContentType="${type}"/>`)}
      </Types>`
    // Programs that tell a file's type by its first bytes look for the content types there.
    const all = { '[Content_Types].xml': encode(types), ...relationships('/', roots), ...files }
    for (const { path, targets } of parts) Object.assign(all, relationships(path, targets.keys()))
    return zipSync(all)
  }

  return { add, close }
}
