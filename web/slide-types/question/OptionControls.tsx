// The pieces of a list of options on a slide in the editor.
import type { ClipboardEvent, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { addOption, addOptions, deleteOption, setOptionText } from '#schema/deck/commands/options.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Option } from '#schema/slide-types/option.ts'
import { type KnownKind, typeOf } from '#schema/slide-types/registry.ts'
import { focusSlideText, SharedText } from '../../ui/SharedText.tsx'
import { Glyph, type GlyphName } from '../../ui/stage/Glyph.tsx'
import { toast } from '../../ui/toast.ts'
import type { EditorProps } from '../views.ts'
import classes from './editing.module.css'
import tiles from './tiles.module.css'

export interface OptionProps extends EditorProps<KnownKind> {
  option: Option
  label: string
}

export const refOf = ({ slide, option }: Pick<OptionProps, 'slide' | 'option'>) => ({
  slideId: slide.id,
  optionId: option.id,
})

export function OptionText({
  placeholder,
  side = 'text',
  ...props
}: OptionProps & { placeholder: string; side?: 'text' | 'pair' }) {
  const { t } = useTranslation()
  const { slide, option, label, edit } = props
  const { paired, optionCount } = typeOf(slide)

  /** A list that is pasted into an empty option fills the empty ones from there on, and adds more. */
  function pasteList(event: ClipboardEvent): void {
    const lines = event.clipboardData
      .getData('text/plain')
      .split(/\r?\n/)
      .map((line) => line.trim())
      .filter(Boolean)
    if (!edit || paired || option.text !== '' || lines.length < 2 || /^(```|\$\$)/.test(lines[0] ?? ''))
      return
    event.preventDefault()
    const blanks = slide.options.slice(slide.options.indexOf(option)).filter(({ text }) => text === '')
    const left = lines.length - blanks.length - (optionCount.max - slide.options.length)
    edit((doc) => {
      for (const [index, blank] of blanks.entries())
        setOptionText(doc, refOf({ slide, option: blank }), lines[index] ?? '')
      addOptions(doc, slide.id, lines.slice(blanks.length))
    })
    if (left > 0) toast('warning', t('onSlide.linesLeft', { left, max: optionCount.max }))
  }

  return (
    <SharedText
      worded
      className={tiles.text}
      name={side === 'text' ? option.id : `${option.id}-${side}`}
      value={option[side] ?? ''}
      {...{ label, placeholder }}
      maxLength={LIMITS.optionLength}
      onPaste={pasteList}
      onChange={edit && ((typed) => edit((doc) => setOptionText(doc, refOf(props), typed, side)))}
    />
  )
}

export function OptionTool({
  glyph,
  label,
  ...props
}: {
  glyph: GlyphName
  label: string
  disabled?: boolean
  onClick(): void
}) {
  return (
    <button type="button" className={classes.tool} title={label} {...props}>
      <Glyph name={glyph} label={label} />
    </button>
  )
}

export function RemoveOption(props: OptionProps) {
  const { slide, edit, label } = props
  if (!edit || slide.options.length <= typeOf(slide).optionCount.min) return null
  return (
    <OptionTool glyph="cross" label={label} onClick={() => edit((doc) => deleteOption(doc, refOf(props)))} />
  )
}

export function AddOption({ slide, edit, children }: EditorProps<KnownKind> & { children: ReactNode }) {
  const { paired, optionCount } = typeOf(slide)
  if (!edit || slide.options.length >= optionCount.max) return null
  return (
    <button
      type="button"
      className={classes.add}
      onClick={() => {
        edit((doc) => addOption(doc, slide.id))
        focusSlideText(paired ? -2 : -1)
      }}
    >
      + {children}
    </button>
  )
}
