import { IconMath } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { around, centreOf, SLIDE_BOX } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { editAdded, insertElements } from '../../features/editor/actions/insert.ts'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import type { Workbench } from '../../features/editor/workbench.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { firstField, formulaAt, type TypingPlace, typingPlace } from './typing-place.ts'

const SAMPLE = 'x^2'

/** Makes the selection a formula, or starts one with a sample that typing replaces. */
function startFormula(place: TypingPlace, sign = '$'): void {
  if (formulaAt(place)?.isWithin) return
  const { text, from, to } = place
  const [, before = '', tex, after = ''] = /^(\s*)([\s\S]*?)(\s*)$/.exec(text.slice(from, to)) ?? []
  const inside = tex?.replaceAll('\n', ' ') || SAMPLE
  // A sign that touches a digit would be a price's.
  const apart = (neighbour: string) => (/[\d$]/.test(neighbour) ? ' ' : '')
  const opening = (before || apart(text.charAt(from - 1))) + sign
  const closing = sign + (after || apart(text.charAt(to)))
  place.type(opening + inside + closing, [opening.length, opening.length + inside.length])
}

/** Opens the selected text, the slide's question or a new text box. */
function openText(bench: Workbench): void {
  const [slide, [selected]] = [bench.slide(), bench.selected()]
  const field = slide && !typeOf(slide).freeform && firstField()
  if (field) {
    field.focus()
    field.setSelectionRange(field.value.length, field.value.length)
  } else if (selected && 'align' in selected && !selected.locked) bench.beginEditing(selected.id)
  else {
    const frame = around(centreOf(SLIDE_BOX), { width: 800, height: 80 })
    editAdded(bench, insertElements(bench, [newElement('text', { frame, size: 48, align: 'center' })]))
  }
}

/** A text takes a few frames to open. */
const PATIENCE = 60

function addFormula(bench: Workbench): void {
  if (!typingPlace(bench)) openText(bench)
  function start(framesLeft: number): void {
    const place = typingPlace(bench)
    if (place) startFormula(place, place.text === '' && place.node.isContentEditable ? '$$' : '$')
    else if (framesLeft > 0) requestAnimationFrame(() => start(framesLeft - 1))
  }
  start(PATIENCE)
}

export function FormulaButton() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  return (
    <IconButton
      icon={IconMath}
      label={t('formula.insert')}
      // The text keeps its focus and its selection.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => addFormula(bench)}
    />
  )
}
