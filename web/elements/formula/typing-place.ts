// The text on a slide that is being typed in, whether it is a field or Tiptap.

import { splitNotation } from '#schema/notation/split.ts'
import type { Workbench } from '../../features/editor/workbench.ts'
import { plainOffset } from '../text/plain-offset.ts'

export interface TypingPlace {
  node: HTMLElement
  /** Plain, with the selection as offsets into it. */
  text: string
  from: number
  to: number
  /** Types over the selection, then selects a stretch of what was typed. */
  type(text: string, select: [from: number, to: number]): void
}

/** Speaker's notes and code are shown as they are typed. */
const FIELD = 'textarea[data-slide-text]:not([readonly])'

export const firstField = () => document.querySelector<HTMLTextAreaElement>(FIELD)

function inField(node: HTMLTextAreaElement): TypingPlace {
  const { value: text, selectionStart: from, selectionEnd: to } = node
  return {
    node,
    text,
    from,
    to,
    type(typed, [start, end]) {
      if (node.maxLength >= 0 && text.length - (to - from) + typed.length > node.maxLength) return
      // Unlike setting the value, this reaches React as typing does.
      node.setRangeText(typed, from, to)
      node.setSelectionRange(from + start, from + end)
      node.dispatchEvent(new Event('input', { bubbles: true }))
    },
  }
}

export function typingPlace({ view }: Workbench): TypingPlace | undefined {
  const [node, editor] = [document.activeElement, view.getState().textEditor]
  if (node instanceof HTMLTextAreaElement && node.matches(FIELD)) return inField(node)
  if (!editor || editor.isDestroyed) return undefined
  const { doc, selection } = editor.state
  const [from, to] = [plainOffset(selection.$from), plainOffset(selection.$to)]
  return {
    node: editor.view.dom,
    text: doc.textBetween(0, doc.content.size, '\n', '\n'),
    from,
    to,
    type(typed, [start, end]) {
      const at = Math.max(1, selection.from)
      editor.view.dispatch(editor.state.tr.insertText(typed))
      editor.commands.setTextSelection({ from: at + start, to: at + end })
      editor.view.focus()
    },
  }
}

/** The formula that the caret is in. */
export function formulaAt({ text, from, to }: Pick<TypingPlace, 'text' | 'from' | 'to'>) {
  let start = 0
  for (const part of splitNotation(text)) {
    const end = start + part.source.length
    if (part.kind === 'formula' && start < from && to <= end) return { ...part, isWithin: to < end }
    start = end
  }
  return undefined
}
