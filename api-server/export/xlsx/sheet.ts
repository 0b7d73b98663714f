// What a workbook is made from. It has no way to say "formula", so a text is always a text.
import type { Language } from '#schema/language.ts'

/** `change` is a difference of shares, shown in points. In a cell, a `date` is a `serialDate`. A `duration` is in ms. */
export type Format = 'text' | 'count' | 'points' | 'seconds' | 'percent' | 'change' | 'date' | 'duration'
export type Look = 'plain' | 'header' | 'section' | 'note' | 'good' | 'fair' | 'bad'

export interface Style {
  format?: Format
  look?: Look
  align?: 'left' | 'center' | 'right'
  /** Its whole text is there, but only one line of it shows. */
  clipped?: boolean
}

export type Value = string | number | null
/** A cell has its column's style, but for what it sets itself. */
export type Styled = Omit<Style, 'align'> & { value: Value }
export type Cell = Value | Styled

export interface Column extends Style {
  title: string
  /** In characters. */
  width: number
}

export interface Sheet {
  name: string
  columns: Column[]
  /** Read once, a row at a time. */
  rows: Iterable<Cell[]>
  /** How many columns stay in view, and are repeated in print. The header always is. */
  frozen?: number
  /** Its rows are not alike, so there is nothing to filter. */
  unfiltered?: boolean
}

export interface Workbook {
  title: string
  language: Language
  sheets: Sheet[]
}
