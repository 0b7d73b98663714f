// Tiptap's side of `schema/elements/text/rich-text.ts`: flat paragraphs, of which some are list items.
import { type Command, InputRule, Node } from '@tiptap/core'
import type { Node as PmNode } from '@tiptap/pm/model'
import { clamp } from '#schema/design/fields.ts'
import { LIST_LEVEL, type Paragraph } from '#schema/elements/text/rich-text.ts'

type Attributes = { [Name in Exclude<keyof Paragraph, 'runs'>]?: Paragraph[Name] | null }

/** Changes every paragraph that the selection touches. */
export function setParagraphs(change: (now: Attributes) => Attributes): Command {
  return ({ tr }) => {
    tr.doc.nodesBetween(tr.selection.from, tr.selection.to, (paragraph: PmNode, position) => {
      tr.setNodeMarkup(position, undefined, { ...paragraph.attrs, ...change(paragraph.attrs) })
      return false
    })
    return true
  }
}

export const indent = (by: number): Command =>
  setParagraphs(({ level }) => ({ level: clamp(Number(level ?? 0) + by, LIST_LEVEL) || null }))

/** Takes a list item one level out, and at last out of the list. */
const lift = setParagraphs(({ level }) => (level ? { level: level - 1 || null } : { list: null }))

/** In pasted HTML, lists nest. */
function listsAround(element: HTMLElement): Element[] {
  const list = element.parentElement?.closest<HTMLElement>('ul, ol')
  return list ? [list, ...listsAround(list)] : []
}

function attribute(
  name: string,
  read: (value: string) => unknown,
  foreign: (element: HTMLElement) => unknown = () => null,
) {
  const own = `data-${name.toLowerCase()}`
  return {
    default: null,
    parseHTML: (element: HTMLElement) =>
      element.hasAttribute(own) ? read(element.getAttribute(own) ?? '') : foreign(element),
    renderHTML: (attributes: Record<string, unknown>) => ({ [own]: attributes[name] }),
  }
}

const listRule = (find: RegExp, list: Paragraph['list']) =>
  new InputRule({
    find,
    handler: ({ range, chain }) =>
      void chain()
        .deleteRange(range)
        .command(setParagraphs(() => ({ list })))
        .run(),
  })

export const FlatParagraph = Node.create({
  name: 'paragraph',
  priority: 1000,
  group: 'block',
  content: 'inline*',
  addAttributes: () => ({
    align: attribute('align', String),
    lineHeight: attribute('lineHeight', Number),
    list: attribute(
      'list',
      String,
      (element) => ({ UL: 'bullet', OL: 'number' })[listsAround(element)[0]?.tagName ?? ''],
    ),
    level: attribute(
      'level',
      Number,
      (element) => clamp(listsAround(element).length - 1, LIST_LEVEL) || null,
    ),
  }),
  parseHTML: () => [
    { tag: 'p, h1, h2, h3, h4, h5, h6' },
    { tag: 'li', getAttrs: (item) => (item.querySelector(':scope > p') ? false : null) },
  ],
  renderHTML: ({ HTMLAttributes }) => ['p', HTMLAttributes, 0],
  addInputRules: () => [listRule(/^[-*•] $/, 'bullet'), listRule(/^1[.)] $/, 'number')],

  addKeyboardShortcuts() {
    const liftIf = (isDue: (paragraph: PmNode) => boolean) => () => {
      const { empty, $from } = this.editor.state.selection
      const { list, level } = $from.parent.attrs
      return (
        empty &&
        $from.parentOffset === 0 &&
        Boolean(list || level) &&
        isDue($from.parent) &&
        this.editor.commands.command(lift)
      )
    }
    return { Backspace: liftIf(() => true), Enter: liftIf(({ childCount }) => childCount === 0) }
  },
})
