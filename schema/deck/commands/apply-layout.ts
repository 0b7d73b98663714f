import type * as Y from 'yjs'
import { type LayoutId, layoutElements } from '../../design/layouts.ts'
import type { SlideElement } from '../../elements/element.ts'
import { filesOf, textOf } from '../../elements/registry.ts'
import { elementsOf, entriesOf } from '../document.ts'
import { transact } from '../records.ts'
import { readElement } from '../stored-element.ts'
import { addElements, deleteElements, type ElementChanges, placeElements, setProps } from './elements.ts'

/** What an element is to a layout. Null for one that the author added freely. */
function slotOf(element: SlideElement): string | null {
  if (element.kind === 'text') return element.role
  if (element.kind === 'shape') return element.ornament && !textOf(element) ? 'ornament' : null
  return element.kind === 'image' ? 'picture' : null
}

const isEmpty = (element: SlideElement) => textOf(element).trim() === '' && filesOf(element).length === 0

/** Where a text has no place of its own role, it can take one of these. */
const RUNNING_TEXT = ['body', 'item', 'subtitle', 'quote', 'caption']
const isRunningText = (element: SlideElement) => RUNNING_TEXT.includes(slotOf(element) ?? '')

function styleOf(place: SlideElement): ElementChanges {
  if (place.kind !== 'text') return { frame: place.frame, radius: place.radius }
  const { frame, role, font, size, color, bold, italic, align, valign, lineHeight, spacing, fit } = place
  return { frame, role, font, size, color, bold, italic, align, valign, lineHeight, spacing, fit }
}

/** Moves a slide's texts and pictures to their places in a layout. Nothing that has content is deleted. */
export function applyLayout(doc: Y.Doc, slideId: string, layout: LayoutId): void {
  const present = entriesOf(elementsOf(doc, slideId))
    .map(readElement)
    .filter((element) => slotOf(element) && !element.locked)
  const waiting = new Set(present.filter((element) => !isEmpty(element)))
  const take = (suits: (element: SlideElement) => boolean) => {
    const found = [...waiting].find(suits)
    if (found) waiting.delete(found)
    return found
  }
  const places = layoutElements(layout)
  const sameRole = places.map((place) => take((element) => slotOf(element) === slotOf(place)))

  transact(doc, () => {
    deleteElements(doc, { slideId, ids: present.filter(isEmpty).map(({ id }) => id) })
    for (const [layer, place] of places.entries()) {
      const taken = sameRole[layer] ?? (isRunningText(place) ? take(isRunningText) : undefined)
      if (!taken) {
        addElements(doc, slideId, [place], layer)
        continue
      }
      setProps(doc, { slideId, ids: [taken.id] }, styleOf(place))
      placeElements(doc, { slideId, ids: [taken.id] }, layer)
    }
  })
}
