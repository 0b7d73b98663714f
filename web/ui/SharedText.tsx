import { simpleDiffString } from 'lib0/diff'
import { type CSSProperties, useLayoutEffect, useRef } from 'react'
import classes from './SharedText.module.css'

interface SharedTextProps {
  value: string
  label: string
  placeholder: string
  maxLength: number
  /** Without it the text is read-only. */
  onChange: ((value: string) => void) | undefined
  className?: string
  style?: CSSProperties
}

const slideTexts = () => [...document.querySelectorAll<HTMLTextAreaElement>(`.${classes.text} textarea`)]

/** Puts the caret in the slide's first (0) or last (-1) text, once the change that adds it is on screen. */
export function focusSlideText(index: 0 | -1): void {
  setTimeout(() => slideTexts().at(index)?.focus())
}

/**
 * A text that is edited in place and grows with its content. A colleague's typing leaves the caret where it
 * is. Enter goes on to the next text, and Shift+Enter breaks the line.
 */
export function SharedText({
  value,
  label,
  placeholder,
  maxLength,
  onChange,
  className = '',
  style,
}: SharedTextProps) {
  const ref = useRef<HTMLTextAreaElement>(null)
  useLayoutEffect(() => {
    const field = ref.current
    if (!field || field.value === value) return
    const { index, remove, insert } = simpleDiffString(field.value, value)
    field.setRangeText(insert, index, index + remove, 'preserve')
  })
  return (
    <div className={`${classes.text} ${className}`} style={style} data-mirror={value || placeholder}>
      <textarea
        ref={ref}
        rows={1}
        aria-label={label}
        placeholder={onChange && placeholder}
        maxLength={maxLength}
        readOnly={!onChange}
        onChange={(event) => onChange?.(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
          event.preventDefault()
          const texts = slideTexts()
          texts[texts.indexOf(event.currentTarget) + 1]?.focus()
        }}
      />
    </div>
  )
}
