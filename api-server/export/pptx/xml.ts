// Markup is made only by the `xml` template, which escapes every string. So a user's text cannot become markup.

import { cleanText } from '#schema/text.ts'
import { escapeXml, RELATIONS, SCHEMAS } from '../office-xml.ts'

export interface Xml {
  readonly markup: string
}

/** False and nothing write nothing, so that `condition && xml` is an optional element. */
type Piece = Xml | string | number | false | null | undefined | readonly Piece[]

function write(piece: Piece): string {
  if (typeof piece === 'string') return escapeXml(cleanText(piece).replace(/[\ufffe\uffff]/g, ''))
  if (typeof piece === 'number') return String(piece)
  if (!piece) return ''
  return 'markup' in piece ? piece.markup : piece.map(write).join('')
}

const unindented = new WeakMap<TemplateStringsArray, string[]>()

/** A template's line breaks and indents are dropped. Before an attribute, they are one space. */
export function xml(template: TemplateStringsArray, ...pieces: Piece[]): Xml {
  const fixed =
    unindented.get(template) ??
    template.map((text) => text.replace(/\n\s*(?=[\w:]+=)/g, ' ').replace(/\n\s*/g, ''))
  unindented.set(template, fixed)
  return { markup: fixed.map((text, at) => text + write(pieces[at])).join('') }
}

export const DRAWING = xml` xmlns:a="${SCHEMAS}/drawingml/2006/main"
  xmlns:r="${RELATIONS}"`
export const PRESENTATION = xml`${DRAWING} xmlns:p="${SCHEMAS}/presentationml/2006/main"`
