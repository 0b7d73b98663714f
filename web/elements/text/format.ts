// Formatting acts on the selection within a text that is being edited, and otherwise on whole elements.
import type { Editor } from '@tiptap/core'
import { setProps } from '#schema/deck/commands/elements.ts'
import {
  clearStyles,
  FORMATTING,
  formatText,
  markText,
  type RunMarks,
  setList,
  type TextStyle,
} from '#schema/deck/commands/text.ts'
import { runOf } from '#schema/deck/stored-text.ts'
import { type Paragraph, richText, TEXT_FLAGS } from '#schema/elements/text/rich-text.ts'
import type { Workbench } from '../../features/editor/workbench.ts'
import { makeList, setParagraphs } from './paragraph.ts'

export interface Format extends TextStyle, RunMarks {
  /** It has runs and paragraphs. A table has only a style. */
  rich: boolean
  list: Paragraph['list']
  link: string | undefined
}

const PLAIN = {
  bold: false,
  italic: false,
  underline: false,
  strike: false,
  lineHeight: 1.25,
  list: undefined,
  link: undefined,
}

/** The selection as one paragraph with one run, which has the marks that all of it has. */
function paragraphAt(editor: Editor): Paragraph | undefined {
  const names = Object.keys(editor.schema.marks).filter((name) => editor.isActive(name))
  const marks = Object.fromEntries(names.map((name) => [name, editor.getAttributes(name)]))
  return richText.parse([{ ...editor.getAttributes('paragraph'), runs: [runOf('x', marks)] }])[0]
}

/** Null unless something with text is selected. */
export function formatOf(bench: Workbench): Format | null {
  const { selected, textEditor } = bench.view.getState()
  const element =
    selected.length > 0
      ? bench.slide()?.elements.find((each) => selected.includes(each.id) && 'align' in each)
      : undefined
  if (!element || !('align' in element)) return null
  const { font, size, color, align } = element
  if (!('body' in element)) return { ...PLAIN, rich: false, font, size, color, align }

  const paragraphs = textEditor && !textEditor.isDestroyed ? [paragraphAt(textEditor)] : element.body
  const runs = paragraphs.flatMap((paragraph) => paragraph?.runs ?? [])
  const [[paragraph], [first]] = [paragraphs, runs]
  const has = (flag: (typeof TEXT_FLAGS)[number]) =>
    element[flag] || (runs.length > 0 && runs.every((run) => run[flag]))
  return {
    rich: true,
    bold: has('bold'),
    italic: has('italic'),
    underline: has('underline'),
    strike: has('strike'),
    font: first?.font ?? font,
    size: first?.size ?? size,
    color: first?.color ?? color,
    link: first?.link,
    highlight: first?.highlight,
    script: runs.every(({ script }) => script === first?.script) ? first?.script : undefined,
    align: paragraph?.align ?? align,
    lineHeight: paragraph?.lineHeight ?? element.lineHeight,
    list: paragraph?.list,
  }
}

function coversAll({ state: { doc, selection } }: Editor): boolean {
  return doc.textContent === '' || (selection.from <= 1 && selection.to >= doc.content.size - 1)
}

function formatSelection(
  bench: Workbench,
  editor: Editor,
  { align, lineHeight, ...marks }: Partial<TextStyle>,
): void {
  const chain = editor.chain()
  if (align || lineHeight) chain.command(setParagraphs(() => (align ? { align } : { lineHeight })))
  for (const [name, value] of Object.entries(marks)) {
    if (value !== false) {
      chain.setMark(name, value === true ? {} : { value })
      continue
    }
    // A mark can only add to the element's style. To take bold from a part, the rest gets it as a mark.
    const flag = TEXT_FLAGS.find((each) => each === name)
    if (flag && bench.selected().some((element) => 'body' in element && element[flag])) {
      bench.opened.edit((doc) => setProps(doc, bench.selection(), { [flag]: false }))
      chain.command(({ tr }) => Boolean(tr.addMark(0, tr.doc.content.size, editor.schema.mark(flag))))
    }
    chain.unsetMark(name)
  }
  chain.run()
}

export function applyStyle(bench: Workbench, style: Partial<TextStyle>): void {
  const editor = bench.view.getState().textEditor
  bench.opened.step((doc) =>
    editor && !coversAll(editor)
      ? formatSelection(bench, editor, style)
      : formatText(doc, bench.selection(), style),
  )
}

export function applyMarks(bench: Workbench, marks: RunMarks): void {
  const editor = bench.view.getState().textEditor
  bench.opened.step((doc) => {
    if (!editor) return markText(doc, bench.selection(), marks)
    for (const [name, value] of Object.entries(marks))
      if (value) editor.commands.setMark(name, { value })
      else editor.commands.unsetMark(name)
  })
}

/** Leaves the element's own style, its lists and its links. */
export function clearFormatting(bench: Workbench): void {
  const editor = bench.view.getState().textEditor
  bench.opened.step((doc) => {
    if (!editor) return clearStyles(doc, bench.selection(), FORMATTING)
    const chain = editor.chain().command(setParagraphs(() => ({ size: null, markerColor: null })))
    for (const name of FORMATTING) chain.unsetMark(name)
    chain.run()
  })
}

export function applyList(bench: Workbench, list: Paragraph['list']): void {
  const editor = bench.view.getState().textEditor
  bench.opened.step((doc) =>
    editor ? editor.commands.command(makeList(list)) : setList(doc, bench.selection(), list),
  )
}
