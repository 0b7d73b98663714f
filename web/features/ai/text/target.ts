// The box that a generated text is for, and putting the text into it.

import { textAreaOf, type Worded } from '#render/elements/text.ts'
import { layOutText } from '#render/text/text-layout.ts'
import type { TEXT_FORMS, TextBoxSize } from '#schema/api/ai-text.ts'
import { setProps } from '#schema/deck/commands/elements.ts'
import { replaceText } from '#schema/deck/commands/text.ts'
import { transact } from '#schema/deck/records.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { around, centreOf, resized, SLIDE_BOX } from '#schema/elements/frame.ts'
import { newElement, textOf } from '#schema/elements/registry.ts'
import { reworded } from '#schema/elements/text/reworded.ts'
import type { RichText } from '#schema/elements/text/rich-text.ts'
import { insertElements } from '../../editor/actions/insert.ts'
import type { Workbench } from '../../editor/workbench.ts'

export type TextForm = (typeof TEXT_FORMS)[number]

/** A box that grows may do so down to here. */
const BOTTOM = SLIDE_BOX.height - 40

const isOpenText = (element: SlideElement): element is Worded => 'body' in element && !element.locked
export const isEmpty = (element: Worded): boolean => textOf(element).trim() === ''

export function selectedText(bench: Workbench): Worded | undefined {
  const [element, ...others] = bench.selected()
  return element && others.length === 0 && isOpenText(element) ? element : undefined
}

/** The empty box that is selected, or the layout's, or a new one. */
export function boxForNew(bench: Workbench, form: TextForm): Worded {
  const [selected, isHeading] = [selectedText(bench), form === 'heading']
  if (selected && isEmpty(selected)) return selected
  const isPlace = (text: Worded) =>
    isEmpty(text) && 'role' in text && text.role === (isHeading ? 'title' : 'body')
  const frame = around(centreOf(SLIDE_BOX), { width: 960, height: isHeading ? 130 : 360 })
  const style = isHeading ? ({ font: 'heading', bold: true, size: 52 } as const) : { spacing: 0.45 }
  return (
    bench.elements().filter(isOpenText).find(isPlace) ??
    newElement('text', { ...style, frame, fit: 'shrink' })
  )
}

/** With all the room that it may take. */
export function roomy(element: Worded, mayGrow: boolean): Worded {
  const { frame, fit } = element
  if (!mayGrow || fit !== 'grow') return element
  return { ...element, frame: resized(frame, { height: Math.max(frame.height, BOTTOM - frame.y) }) }
}

export function sizeOf(element: Worded): TextBoxSize {
  const { width, height } = textAreaOf(element)
  const font_size = element.body[0]?.runs[0]?.size ?? element.size
  return { content_width: Math.max(1, width), content_height: Math.max(1, height), font_size }
}

/** One step to undo. A text that needs more room than its box has shrinks. `form` is that of a new text. */
export function putText(bench: Workbench, box: Worded, content: string, form?: TextForm): void {
  const lines = content.split('\n').filter((line) => line.trim())
  const list = form === 'list' ? 'bullet' : undefined
  const body: RichText = reworded(form ? [{ ...box.body[0], runs: [], list }] : box.body, lines)
  const area = textAreaOf(box)
  const fits = layOutText(bench.setting(), { ...box, body }, area).height <= area.height + 1
  const fitting = fits ? {} : ({ fit: 'shrink', frame: box.frame } as const)
  const slide = bench.deck().slides.find(({ elements }) => elements.some(({ id }) => id === box.id))
  // It is new, or a colleague has deleted it meanwhile.
  if (!slide) return void insertElements(bench, [{ ...box, ...fitting, body }])
  bench.opened.step((doc) =>
    transact(doc, () => {
      replaceText(doc, { slideId: slide.id, elementId: box.id }, body)
      setProps(doc, { slideId: slide.id, ids: [box.id] }, fitting)
    }),
  )
  bench.select([box.id])
}
