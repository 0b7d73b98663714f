import { useEffect } from 'react'
import { isPickerShown } from '../../../elements/image/picker/picker-state.ts'
import { isImportShown } from '../../import/runs.ts'
import { CANVAS_ID, type Workbench } from '../workbench.ts'
import { type Action, isEnabled } from './action.ts'
import { copySelection, paste } from './clipboard.ts'
import { deleteSelection } from './general.ts'
import { keysOf } from './keys.ts'
import { ACTIONS } from './registry.ts'

const isIn = ({ target }: Event, selector: string) =>
  target instanceof Element && target.closest(selector) !== null

/** Dialogs, menus and plain fields keep their own keys, their undo among them. */
const OWN_KEYS =
  '[role=dialog], [role=menu], [data-own-keys], input:not([type=checkbox], [type=radio], [type=file])'
const SLIDE_TEXT = 'textarea, [contenteditable]'
const CONTROLS = 'input, select, [role=tab], [role=slider]'

/** Whether the keys are the action's to take, where the focus is. */
function suits(event: KeyboardEvent, action: Action): boolean {
  if (isIn(event, SLIDE_TEXT)) return action.whileTyping === true
  if (event.ctrlKey || event.metaKey || isIn(event, `#${CANVAS_ID}`)) return true
  return (
    (!isIn(event, CONTROLS) || event.key === 'Delete' || event.key === 'Escape') &&
    event.key !== 'Tab' &&
    !(event.key === 'Enter' && isIn(event, 'button, a'))
  )
}

const hasDialog = ({ view }: Workbench) =>
  view.getState().dialog !== null || isImportShown() || isPickerShown()

function onKey(bench: Workbench, event: KeyboardEvent): void {
  const { menu } = bench.view.getState()
  // On Windows, AltGr arrives as Ctrl and Alt together, and types letters.
  if (
    hasDialog(bench) ||
    menu ||
    event.isComposing ||
    event.getModifierState('AltGraph') ||
    isIn(event, OWN_KEYS)
  )
    return
  const keys = keysOf(event)
  const matching = Object.values(ACTIONS).filter(
    (action) => !action.native && action.keys?.includes(keys) && suits(event, action),
  )
  const action = matching.find((each) => isEnabled(each, bench))
  // The browser's own undo would fight the deck's, even when the deck has nothing to undo.
  if (action || matching.includes(ACTIONS.undo) || matching.includes(ACTIONS.redo)) event.preventDefault()
  if (action) action.run(bench, keys)
  else if (event.key.length === 1 && !event.ctrlKey && !event.metaKey && isIn(event, `#${CANVAS_ID}`))
    typeOn(bench)
}

/** Typing on a selected text edits it. The letter lands there, because the editor takes the focus at once. */
function typeOn(bench: Workbench): void {
  const [only, ...others] = bench.view.getState().editing ? [] : bench.selected()
  if (only && 'body' in only && others.length === 0) bench.beginEditing(only.id)
}

function onClipboard(bench: Workbench, event: ClipboardEvent): void {
  const { clipboardData: data, type } = event
  const { writable } = bench.opened.store.getState()
  if (!data || hasDialog(bench) || isIn(event, OWN_KEYS)) return
  // ProseMirror takes a pasted picture for nothing, so one that has no text beside it goes on the slide.
  const isPicture = type === 'paste' && data.files.length > 0 && !data.types.includes('text/plain')
  if (document.activeElement?.matches(SLIDE_TEXT) && !isPicture) return
  if (type === 'paste') {
    event.preventDefault()
    if (writable) paste(bench, data)
    return
  }
  const texts = getSelection()?.toString() ? null : copySelection(bench)
  if (!texts) return
  event.preventDefault()
  for (const [format, text] of Object.entries(texts)) data.setData(format, text)
  if (type === 'cut' && writable) deleteSelection(bench)
}

/** Runs actions for their keys, and for the browser's copy, cut and paste. */
export function useShortcuts(bench: Workbench): void {
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    // Before the text editor, which then leaves alone what was handled here.
    window.addEventListener('keydown', (event) => onKey(bench, event), { signal, capture: true })
    for (const type of ['copy', 'cut', 'paste'] as const)
      document.addEventListener(type, (event) => onClipboard(bench, event), { signal })
    return () => listening.abort()
  }, [bench])
}
