// Pours a model's words into a layout. A text may be longer than its box, which then shrinks it. Past what shrinks to
// a readable size it is cut, and goes whole into the notes.

import { type AiLanguage, isRightToLeft } from '#schema/ai/languages.ts'
import { cutTo, lengthOf, roomIn } from '#schema/ai/room.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import { type LayoutId, layoutElements } from '#schema/design/layouts.ts'
import type { ElementOf, SlideElement } from '#schema/elements/element.ts'
import { inset } from '#schema/elements/frame.ts'
import { compact } from '#schema/elements/registry.ts'
import type { TextRole } from '#schema/elements/text/text.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanText } from '#schema/text.ts'
import { typeset } from '../../explore/ready-made/wording.ts'
import type { KeptPicture } from '../pictures/obtain.ts'

/** For each role, its boxes in their order; for each box, its paragraphs. */
export type Words = Partial<Record<TextRole, string[][]>>

/** The smallest type that is read from the back of a room, and the least share of its size that a text keeps. */
const SMALLEST = { size: 23, share: 0.6 }

type Text = ElementOf<'text'>

/** How long each of its paragraphs may be. */
function lengthIn({ frame, padding, size, spacing }: Text, paragraphs: number): number {
  const smallest = Math.min(size, Math.max(SMALLEST.size, size * SMALLEST.share))
  const area = inset(frame, padding)
  const height = area.height - (paragraphs - 1) * spacing * smallest
  const { lines, perLine } = roomIn(
    { width: area.width - (paragraphs > 1 ? 1.5 * smallest : 0), height },
    smallest,
  )
  return Math.max(1, Math.floor(lines / paragraphs)) * perLine
}

/** Of the layout's place for a picture. */
export function pictureRatio(layout: LayoutId): number | undefined {
  const frame = layoutElements(layout).find(({ kind }) => kind === 'image')?.frame
  return frame && frame.width / frame.height
}

/** Boxes of one role get one size, so that cards side by side look alike. */
function evened(elements: SlideElement[]): SlideElement[] {
  const fitting = (text: Text) => {
    const lengths = text.body.map(({ runs }) => lengthOf(runs[0]?.text ?? ''))
    for (let size = text.size; size > Math.max(SMALLEST.size, text.size * SMALLEST.share); size--) {
      const { lines, perLine } = roomIn(inset(text.frame, text.padding), size)
      if (lengths.reduce((sum, length) => sum + Math.ceil(length / perLine), 0) <= lines) return size
    }
    return Math.max(SMALLEST.size, Math.round(text.size * SMALLEST.share))
  }
  const texts = elements.filter((element) => element.kind === 'text')
  return elements.map((element) => {
    const peers = texts.filter(({ role }) => element.kind === 'text' && role === element.role)
    return peers.length > 1 ? { ...element, size: Math.min(...peers.map(fitting)) } : element
  })
}

interface Filling {
  layout: LayoutId
  words: Words
  notes: string
  language: AiLanguage
  picture?: KeptPicture
}

export function fillLayout({ layout, words, notes, language, picture }: Filling): SlideDraft {
  const used: Partial<Record<TextRole, number>> = {}
  const cutOff: string[] = []

  function filled(text: Text, role: TextRole): Text[] {
    const at = used[role] ?? 0
    used[role] = at + 1
    const paragraphs = words[role]?.[at]?.filter(Boolean) ?? []
    const body = paragraphs.map((paragraph) => {
      const shown = cutTo(paragraph, lengthIn(text, paragraphs.length))
      if (shown !== paragraph) cutOff.push(paragraph)
      return { ...text.body[0], runs: [{ text: language === 'ru' ? typeset(shown) : shown }] }
    })
    if (body.length === 0) return []
    if (!isRightToLeft(language)) return [{ ...text, body }]
    // Markers are drawn on the left.
    return [
      {
        ...text,
        align: text.align === 'left' ? 'right' : text.align,
        body: body.map(({ runs }) => ({ runs })),
      },
    ]
  }

  const elements = layoutElements(layout).flatMap((element): SlideElement[] => {
    if (element.kind === 'image' && picture)
      return [{ ...element, file: picture.id, alt: picture.alt, credit: picture.credit }]
    return element.kind === 'text' && element.role ? filled(element, element.role) : [element]
  })
  return {
    ...{ type: 'content', title: '', options: [] },
    elements: evened(elements).map(compact),
    notes: cleanText([notes, ...cutOff].filter(Boolean).join('\n\n'), LIMITS.notesLength),
  }
}
