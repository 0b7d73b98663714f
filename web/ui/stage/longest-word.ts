import type { CSSProperties } from 'react'
import { variables } from '../css-variables.ts'

/** Gives a style sheet `--letters`, with which large type is made small enough not to break a word. */
export const byLongestWord = (text: string): CSSProperties =>
  variables({ '--letters': Math.max(1, ...text.split(/[\s-]/).map(({ length }) => length)) })
