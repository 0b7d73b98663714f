import * as Y from 'yjs'
import type { SlideElement } from '../elements/element.ts'
import { compact, parseElement } from '../elements/registry.ts'
import { childRecord, childText, type Entry } from './document.ts'
import { type NewEntry, newId } from './records.ts'
import { newGrid, readGrid } from './stored-grid.ts'
import { bodyOf, newBody, readBody } from './stored-text.ts'

/** Properties that are nested types, and have commands of their own. */
export const NESTED_PROPS = ['body', 'source', 'cells', 'widths', 'heights', 'styles', 'merges']

export function readElement({ id, record }: Entry): SlideElement {
  const plain = [...record.entries()].filter(([, value]) => !(value instanceof Y.AbstractType))
  const [body, grid] = [bodyOf(record), childRecord(record, 'cells')]
  const source = childText(record, 'source')?.toString()
  return parseElement(
    {
      ...Object.fromEntries(plain),
      ...(source && { source }),
      ...(body && { body: readBody(body) }),
      ...(grid && readGrid(grid)),
    },
    id,
  )
}

function fieldsOf(element: SlideElement): object {
  const own = Object.entries(compact(element)).filter(([name]) => !NESTED_PROPS.includes(name))
  return {
    ...Object.fromEntries(own),
    ...('body' in element && { body: newBody(element.body) }),
    ...('source' in element && { source: new Y.Text(element.source) }),
    ...('cells' in element && { cells: newGrid(element) }),
  }
}

/**
 * Records for copies of these elements, in groups of their own. A link to a slide that is being copied too
 * follows it, by `copiedSlides`. One of an unknown kind cannot be copied, and is left out.
 */
export function newElements(
  drafts: readonly object[],
  copiedSlides?: ReadonlyMap<string, string>,
): NewEntry[] {
  const groups = new Map<string, string>()
  return drafts.flatMap((draft) => {
    const element = parseElement(draft)
    if (element.kind === 'unknown') return []
    const { group, link } = element
    if (group && !groups.has(group)) groups.set(group, newId())
    const slide = link && 'slide' in link && copiedSlides?.get(link.slide)
    return [
      [
        newId(),
        fieldsOf({ ...element, group: groups.get(group ?? '') ?? null, link: slide ? { slide } : link }),
      ],
    ]
  })
}
