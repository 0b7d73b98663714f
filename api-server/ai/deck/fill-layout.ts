// Pours a model's words into a layout. A text may be longer than its box, which then shrinks it. Past what shrinks to
// a readable size it is cut, and goes whole into the notes.

import { type AiLanguage, isRightToLeft } from '#schema/ai/languages.ts'
import { cutTo, linesOf, type Room, roomIn } from '#schema/ai/text-room.ts'
import type { StoredPicture } from '#schema/api/ai-pictures.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import { type LayoutId, layoutElements } from '#schema/design/layouts.ts'
import type { ElementOf, SlideElement } from '#schema/elements/element.ts'
import { inset } from '#schema/elements/frame.ts'
import { compact } from '#schema/elements/registry.ts'
import { paragraphText } from '#schema/elements/text/plain-text.ts'
import type { TextRole } from '#schema/elements/text/text.ts'
import { withNoBreakSpaces } from '#schema/no-break-spaces.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanText } from '#schema/text.ts'

/** For each role, its boxes in their order; for each box, its paragraphs. */
export type Words = Partial<Record<TextRole, string[][]>>

type Text = ElementOf<'text'>

/** The smallest type that is read from the back of a room, and the least share of its size that a text keeps. */
const SMALLEST = { size: 23, share: 0.6, shareOfNumber: 0.4 }

const smallestOf = ({ size, role }: Text) =>
  Math.round(Math.max(SMALLEST.size, size * (role === 'number' ? SMALLEST.shareOfNumber : SMALLEST.share)))

function roomAt({ frame, padding, spacing, lineHeight }: Text, size: number, paragraphs: number): Room {
  const { width, height } = inset(frame, padding)
  const marker = paragraphs > 1 ? 1.5 * size : 0
  return roomIn(
    { width: width - marker, height: height - (paragraphs - 1) * spacing * size },
    size,
    lineHeight,
  )
}

/** How long each of its paragraphs may be. */
function lengthIn(text: Text, paragraphs: number): number {
  const { lines, perLine } = roomAt(text, smallestOf(text), paragraphs)
  return Math.max(1, Math.floor(lines / paragraphs)) * perLine
}

function fittingSize(text: Text): number {
  const paragraphs = text.body.map(paragraphText)
  let { size } = text
  for (; size > smallestOf(text); size--) {
    const room = roomAt(text, size, paragraphs.length)
    if (linesOf(paragraphs, room) <= room.lines) break
  }
  return size
}

/** Of the layout's place for a picture. */
export function pictureRatio(layout: LayoutId): number | undefined {
  const frame = layoutElements(layout).find(({ kind }) => kind === 'image')?.frame
  return frame && frame.width / frame.height
}

/** Boxes of one role get one size, so that cards side by side look alike. */
function evened(elements: SlideElement[]): SlideElement[] {
  const texts = elements.filter((element) => element.kind === 'text')
  return elements.map((element) => {
    const peers = texts.filter(({ role }) => element.kind === 'text' && role === element.role)
    return peers.length > 1 ? { ...element, size: Math.min(...peers.map(fittingSize)) } : element
  })
}

/** Lines are drawn left to right, so a mark that ends a right-to-left one has to be told which side it is on. */
function typesetIn(language: AiLanguage, text: string): string {
  if (isRightToLeft(language)) return text.replace(/\p{P}(?= |$)/gu, '$&\u200f')
  return language === 'ru' ? withNoBreakSpaces(text) : text
}

interface Filling {
  layout: LayoutId
  words: Words
  notes: string
  language: AiLanguage
  picture?: StoredPicture
}

/** A number that is cut is a wrong number. One that is too long for large type gets a layout with smaller. */
function withRoomForNumbers({ layout, words }: Filling): Pick<Filling, 'layout' | 'words'> {
  const [{ number = [] }, elements] = [words, layoutElements(layout)]
  const place = elements.filter((element) => element.kind === 'text').find(({ role }) => role === 'number')
  if (!place || linesOf(number.flat(), roomAt(place, smallestOf(place), 1)) === number.length)
    return { layout, words }
  return number.length > 1
    ? { layout: 'cards', words: { ...words, itemTitle: number } }
    : { layout: 'section', words: { ...words, title: number } }
}

export function fillLayout(filling: Filling): SlideDraft {
  const { layout, words, notes, language, picture } = { ...filling, ...withRoomForNumbers(filling) }
  const used: Partial<Record<TextRole, number>> = {}
  const cutOff: string[] = []

  function filled(text: Text, role: TextRole): Text[] {
    const at = used[role] ?? 0
    used[role] = at + 1
    const paragraphs = words[role]?.[at]?.filter(Boolean) ?? []
    // Markers are drawn on the left.
    const list = paragraphs.length > 1 && !isRightToLeft(language) ? ('bullet' as const) : undefined
    const body = paragraphs.map((paragraph) => {
      const shown = cutTo(paragraph, lengthIn(text, paragraphs.length))
      if (shown !== paragraph) cutOff.push(paragraph)
      return { ...(list && { list }), runs: [{ text: typesetIn(language, shown) }] }
    })
    const align = text.align === 'left' && isRightToLeft(language) ? 'right' : text.align
    // A theme's heading font may be handwriting, which is too faint at an item's size.
    const font = role === 'itemTitle' ? 'body' : text.font
    return body.length > 0 ? [{ ...text, body, align, font }] : []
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
