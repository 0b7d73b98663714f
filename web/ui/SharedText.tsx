import { simpleDiffString } from 'lib0/diff'
import { type ComponentProps, createContext, useContext, useEffect, useLayoutEffect, useRef } from 'react'
import { useStore } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { Caret } from '#schema/deck/sync.ts'
import { hasNotation, splitNotation } from '#schema/notation/split.ts'
import { variables } from './css-variables.ts'
import classes from './SharedText.module.css'
import { Worded } from './Worded.tsx'

export interface PeerCaret extends Caret {
  key: number
  name: string
  color: string
}

/** Colleagues' carets on the slide that is open, and the way to show them mine. */
export const Carets = createContext<{
  store: StoreApi<{ carets: PeerCaret[] }>
  share(caret: Caret | null): void
}>({
  store: createStore(() => ({ carets: [] as PeerCaret[] })),
  share() {},
})

interface SharedTextProps extends Omit<ComponentProps<'textarea'>, 'onChange' | 'value'> {
  /** Tells this text from the slide's others, for carets. */
  name: string
  value: string
  label: string
  /** Without it the text is read-only. */
  onChange: ((value: string) => void) | undefined
  /** Enter breaks the line. Otherwise it goes on to the slide's next text, and Shift+Enter breaks the line. */
  multiline?: boolean
  /** Its formulas and code are shown while it is not being typed in. */
  worded?: boolean
}

/** There Enter breaks the line, as it does in any code. */
const isInFence = ({ value, selectionStart }: HTMLTextAreaElement) =>
  value.slice(0, selectionStart).split('```').length % 2 === 0

const slideTexts = () => [...document.querySelectorAll<HTMLTextAreaElement>('textarea[data-slide-text]')]

/** Selects one of the slide's texts (-1 is the last) to be typed over, once the change that adds it is on screen. */
export function focusSlideText(index: number): void {
  setTimeout(() => {
    const field = slideTexts().at(index)
    field?.focus()
    field?.select()
  })
}

function PeerCarets({ name, value }: { name: string; value: string }) {
  const carets = useStore(
    useContext(Carets).store,
    useShallow((state) => state.carets.filter(({ text }) => text === name)),
  )
  return carets.map(({ key, anchor, head, color, name: person }) => {
    const [from, to] = [Math.min(anchor, head), Math.max(anchor, head)]
    return (
      <div key={key} className={classes.carets} style={variables({ '--peer': color })} aria-hidden>
        {value.slice(0, from)}
        <mark>{value.slice(from, to)}</mark>
        <span data-caret={person} />
        {value.slice(to)}
      </div>
    )
  })
}

/** A text that is edited in place and grows with its content. A colleague's typing leaves the caret where it is. */
export function SharedText({
  name,
  value,
  label,
  placeholder,
  onChange,
  multiline,
  worded,
  className = '',
  style,
  ...props
}: SharedTextProps) {
  const ref = useRef<HTMLTextAreaElement>(null)
  const { share } = useContext(Carets)

  function shareCaret(): void {
    const field = ref.current
    if (field && field === document.activeElement)
      share({ text: name, anchor: field.selectionStart, head: field.selectionEnd })
  }

  useLayoutEffect(() => {
    const field = ref.current
    if (!field || field.value === value) return
    const { index, remove, insert } = simpleDiffString(field.value, value)
    field.setRangeText(insert, index, index + remove, 'preserve')
    shareCaret()
  })
  useEffect(() => () => share(null), [share])

  return (
    <div className={`${classes.text} ${className}`} style={style} data-mirror={value || placeholder}>
      <textarea
        ref={ref}
        rows={1}
        aria-label={label}
        data-slide-text={multiline ? undefined : ''}
        placeholder={onChange && placeholder}
        readOnly={!onChange}
        onChange={(event) => onChange?.(event.currentTarget.value)}
        onSelect={shareCaret}
        onBlur={() => share(null)}
        onKeyDown={(event) => {
          if (multiline || event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
          if (worded && isInFence(event.currentTarget)) return
          event.preventDefault()
          const texts = slideTexts()
          texts[texts.indexOf(event.currentTarget) + 1]?.focus()
        }}
        {...props}
      />
      {worded && hasNotation(splitNotation(value)) && (
        <span className={classes.shown} aria-hidden>
          <Worded text={value} />
        </span>
      )}
      <PeerCarets name={name} value={value} />
    </div>
  )
}
