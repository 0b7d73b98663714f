import type { Editor } from '@tiptap/core'
import { EditorContent, useEditor } from '@tiptap/react'
import { ySyncPluginKey } from '@tiptap/y-tiptap'
import { useLayoutEffect, useMemo, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type * as Y from 'yjs'
import { editableBody } from '#schema/deck/commands/text.ts'
import { STYLE_NONCE } from '../../app/style-nonce.ts'
import { InPlace } from '../../features/editor/canvas/InPlace.tsx'
import { useSetting, useWorkbench } from '../../features/editor/use-workbench.ts'
import { toast } from '../../ui/toast.ts'
import type { ElementProps } from '../views.ts'
import { textExtensions } from './extensions.ts'
import { overlayStyle } from './overlay-style.ts'
import { plainOffset } from './plain-offset.ts'
import classes from './TextOverlay.module.css'

function placeCaret(editor: Editor, at: { x: number; y: number } | undefined): void {
  const clicked = at && editor.view.posAtCoords({ left: at.x, top: at.y })
  editor.commands.setTextSelection(clicked?.pos ?? editor.state.doc.content.size)
  editor.view.focus()
}

function BoundText({ element, body }: ElementProps<'text' | 'shape'> & { body: Y.XmlFragment }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { id } = element

  function giveUp(): void {
    // A colleague may have deleted the one paragraph that was left here. Opening the text again mends that.
    if (body.length > 0) toast('warning', t('text.unreadable'))
    queueMicrotask(bench.endEditing)
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: an editor is bound once, to one text
  const options = useMemo(
    () => ({
      injectCSS: false,
      extensions: textExtensions(body, giveUp),
      editorProps: {
        attributes: {
          class: classes.text ?? '',
          role: 'textbox',
          'aria-multiline': 'true',
          'aria-label': t('text.label'),
        },
        transformPastedText: (text: string) => text.replaceAll('\t', ' '),
      },
    }),
    [body],
  )
  const editor = useEditor(options, [options])

  useLayoutEffect(() => {
    const { opened, view } = bench
    function report(): void {
      const { $anchor, $head } = editor.state.selection
      opened.presence.share({ caret: { text: id, anchor: plainOffset($anchor), head: plainOffset($head) } })
      // The toolbar reads the format at the caret again.
      view.setState({ textEditor: editor })
    }
    if (editor.isDestroyed) return
    opened.history.track(ySyncPluginKey)
    editor.on('transaction', report)
    placeCaret(editor, view.getState().editing?.at)
    report()
    return () => {
      editor.off('transaction', report)
      opened.presence.share({ caret: null })
      view.setState({ textEditor: null })
    }
  }, [bench, editor, id])

  return (
    <InPlace frame={element.frame}>
      <style nonce={STYLE_NONCE}>{overlayStyle(`.${classes.text}.ProseMirror`, useSetting(), element)}</style>
      <EditorContent editor={editor} />
    </InPlace>
  )
}

/** Tiptap over the one text that is being edited, while the canvas leaves that text out. */
export function TextOverlay({ element }: ElementProps<'text' | 'shape'>) {
  const bench = useWorkbench()
  const [body, setBody] = useState<Y.XmlFragment>()
  const { id } = element
  useLayoutEffect(() => setBody(bench.opened.edit((doc) => editableBody(doc, bench.refTo(id)))), [bench, id])
  return body && <BoundText element={element} body={body} />
}
