import type { ReactNode } from 'react'
import { Glyph, type GlyphName } from './Glyph.tsx'
import classes from './Message.module.css'

interface MessageProps {
  glyph: GlyphName
  tone?: 'right' | 'wrong' | 'highlight'
  title: string
  text?: string
  children?: ReactNode
}

/** A phone's screen that says one thing. */
export function Message({ glyph, tone, title, text, children }: MessageProps) {
  return (
    <div className={classes.message}>
      <span key={glyph} className={classes.glyph} data-tone={tone}>
        <Glyph name={glyph} />
      </span>
      <h1>{title}</h1>
      {text && <p className={classes.text}>{text}</p>}
      {children && <div className={classes.more}>{children}</div>}
    </div>
  )
}
