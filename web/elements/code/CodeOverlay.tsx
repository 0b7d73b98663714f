import { type KeyboardEvent, type MouseEvent, useLayoutEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { layOutCode } from '#render/elements/code.ts'
import { layOutText } from '#render/text/text-layout.ts'
import { runStyle } from '#render/text/text-style.ts'
import { setCode } from '#schema/deck/commands/code.ts'
import { centreOf, moved, turned } from '#schema/elements/frame.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { InPlace } from '../../features/editor/canvas/InPlace.tsx'
import { onSlide } from '../../features/editor/canvas/sheet.ts'
import { useSetting, useWorkbench } from '../../features/editor/use-workbench.ts'
import { SharedText } from '../../ui/SharedText.tsx'
import { toast } from '../../ui/toast.ts'
import type { ElementProps } from '../views.ts'
import classes from './CodeOverlay.module.css'
import { breakLine, indent, outdent } from './typing.ts'

/** A field with unseen letters over the painted code: the canvas colours them, and the field has the caret. */
export function CodeOverlay({ element }: ElementProps<'code'>) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const setting = useSetting()
  const { id, frame, source } = element
  const { text, area } = layOutCode(setting, element).code
  const { font, color } = runStyle(text, {}, setting.palette, 1)
  const holder = useRef<HTMLDivElement>(null)
  const field = () => holder.current?.querySelector('textarea')

  /** The offset that is nearest to a point on the screen. */
  function offsetAt(clientX: number, clientY: number): number {
    const point = turned(onSlide({ clientX, clientY }), centreOf(frame), -frame.rotation)
    const { x, y } = moved(point, { x: -frame.x - area.x, y: -frame.y - area.y })
    const line = layOutText(setting, text, area).lines.find((each) => y < each.y + each.height)
    const piece = line?.pieces.findLast((each) => each.x <= x)
    if (!piece) return line?.start ?? source.length
    return piece.start + Math.round(Math.min(1, (x - piece.x) / piece.width) * piece.text.length)
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: the caret is placed once, as editing starts
  useLayoutEffect(() => {
    const at = bench.view.getState().editing?.at
    const offset = at ? offsetAt(at.x, at.y) : source.length
    field()?.focus({ preventScroll: true })
    field()?.setSelectionRange(offset, offset)
  }, [id])

  function write(typed: string): void {
    const fits = typed.length <= LIMITS.textLength && typed.split('\n').length <= LIMITS.paragraphsPerText
    // What is too long already, as after a merge, can still be shortened.
    if (fits || typed.length < source.length) {
      bench.opened.edit((doc) => setCode(doc, bench.refTo(id), typed))
      return
    }
    toast('warning', t('code.tooLong', { letters: LIMITS.textLength, lines: LIMITS.paragraphsPerText }))
    const shown = field()
    if (shown) shown.value = source
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, shiftKey, currentTarget: typed } = event
    const change = key === 'Tab' ? (shiftKey ? outdent : indent) : key === 'Enter' ? breakLine : undefined
    if (!change || event.nativeEvent.isComposing || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    const { value, selectionStart, selectionEnd } = change(typed)
    typed.value = value
    typed.setSelectionRange(selectionStart, selectionEnd)
    write(value)
  }

  function onMouseDown(event: MouseEvent): void {
    if (event.target instanceof HTMLTextAreaElement) return
    event.preventDefault()
    const offset = offsetAt(event.clientX, event.clientY)
    field()?.focus({ preventScroll: true })
    field()?.setSelectionRange(offset, offset)
  }

  return (
    <InPlace frame={frame}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard moves the caret in the field */}
      <div ref={holder} className={classes.panel} onMouseDown={onMouseDown} data-code>
        <SharedText
          multiline
          className={classes.code}
          style={{
            left: area.x,
            top: area.y,
            font: font.replace('px ', `px/${text.lineHeight} `),
            caretColor: color,
          }}
          name={id}
          label={t('elements.code')}
          aria-description={t('code.keys')}
          value={source}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={write}
          onKeyDown={onKeyDown}
        />
      </div>
    </InPlace>
  )
}
