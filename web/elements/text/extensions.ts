import { Extension, Mark } from '@tiptap/core'
import { Plugin } from '@tiptap/pm/state'
import { StarterKit } from '@tiptap/starter-kit'
import { ySyncPlugin } from '@tiptap/y-tiptap'
import i18next from 'i18next'
import type * as Y from 'yjs'
import { VALUE_MARKS } from '#schema/deck/stored-text.ts'
import { isToken } from '#schema/design/color.ts'
import { safeUrl } from '#schema/elements/link.ts'
import { type Run, run } from '#schema/elements/text/rich-text.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { toast } from '../../ui/toast.ts'
import { FlatParagraph } from './paragraph.ts'

/** The variables are set by `overlay-style.ts`. */
function cssOf({ font, size, color }: Run): string {
  if (font) return `font-family: var(--font-${font})`
  if (size) return `font-size: calc(${size}px * var(--shrink))`
  return color ? `color: ${isToken(color) ? `var(--color-${color})` : color}` : ''
}

/** Only our own pasted text keeps these. Black text from a web page would vanish on a dark slide. */
const valueMark = (name: (typeof VALUE_MARKS)[number]) =>
  Mark.create({
    name,
    // Outermost, so that an underline takes the colour.
    priority: 1100,
    addAttributes: () => ({
      value: {
        default: null,
        parseHTML: ({ dataset }) => (name === 'size' ? Number(dataset[name]) : dataset[name]),
      },
    }),
    parseHTML: () => [{ tag: `span[data-${name}]` }],
    renderHTML({ mark }) {
      // The value is whatever some client wrote, and is about to become CSS.
      const valid = run.parse({ text: '', [name]: mark.attrs.value })
      return ['span', { [`data-${name}`]: valid[name], style: cssOf(valid) }, 0]
    },
  })

const withinLimits = () =>
  new Plugin({
    filterTransaction(change) {
      const { doc, before } = change
      const isTooLong =
        doc.textContent.length > LIMITS.textLength || doc.childCount > LIMITS.paragraphsPerText
      // A colleague's edits are marked so, and have to be taken as they are.
      if (!isTooLong || doc.nodeSize <= before.nodeSize || change.getMeta('addToHistory') === false)
        return true
      toast(
        'warning',
        i18next.t('text.tooLong', { max: LIMITS.textLength, paragraphs: LIMITS.paragraphsPerText }),
      )
      return false
    },
  })

/**
 * With `onUnreadable` the binding stops at content that it does not know, where it would otherwise delete it.
 * Its undo plugin is left out: it destroys the deck's undo manager when the text is left.
 */
export function textExtensions(body: Y.XmlFragment, onUnreadable: () => void) {
  const off = {
    blockquote: false,
    code: false,
    codeBlock: false,
    heading: false,
    horizontalRule: false,
    paragraph: false,
  } as const
  const lists = { bulletList: false, orderedList: false, listItem: false, listKeymap: false } as const
  return [
    StarterKit.configure({
      ...off,
      ...lists,
      undoRedo: false,
      trailingNode: false,
      gapcursor: false,
      link: {
        openOnClick: false,
        defaultProtocol: 'https',
        isAllowedUri: (url) => safeUrl(String(url)) !== null,
      },
    }),
    FlatParagraph,
    ...VALUE_MARKS.map(valueMark),
    Extension.create({
      name: 'shared',
      addProseMirrorPlugins: () => [ySyncPlugin(body, { onInvalidContent: onUnreadable }), withinLimits()],
    }),
  ]
}
