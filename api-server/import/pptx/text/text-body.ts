// A shape's text, with all that it inherits, as the properties of a text box.
import type { Box, Frame } from '#schema/elements/frame.ts'
import type { TextBox } from '#schema/elements/text/text-box.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { child, type XmlNode } from '../../xml.ts'
import { colorNodeIn } from '../ink/color.ts'
import { shadowOf } from '../ink/effects.ts'
import { borderOf } from '../ink/stroke.ts'
import { masterStyleOf } from '../placeholder.ts'
import type { Scope } from '../scope.ts'
import {
  type Chain,
  degreesIn,
  flagIn,
  inherited,
  lookUp,
  madeUp,
  numberIn,
  shareIn,
  wordIn,
} from '../values.ts'
import { withBaseStyle } from './base-style.ts'
import { type FullParagraph, readParagraphs, SINGLE } from './paragraphs.ts'
import { warpOf } from './word-art.ts'

export interface TextBody {
  paragraphs: FullParagraph[]
  /** Without the paragraphs' own style. */
  box: Partial<TextBox>
  /** Clockwise from the top, inside the shape's text area. */
  margins: [number, number, number, number]
  /** Against its shape, in degrees. */
  turn: number
  /** It runs up or down, so its lines are as long as the shape is tall. */
  sideways: boolean
  columns: { count: number; gap: number }
}

/** In the file's units, for a text box or a cell that states none. */
export const MARGIN = { down: 45_720, across: 91_440 }
export const ANCHORS: Record<string, TextBox['valign']> = { ctr: 'middle', b: 'bottom' }
const FITS: Record<string, TextBox['fit']> = { normAutofit: 'shrink', spAutoFit: 'grow' }

/** A list style that gives every level these run properties. */
export const styleForAll = (attributes: XmlNode['attributes'], ...properties: Chain): XmlNode =>
  madeUp('lstStyle', {}, madeUp('defPPr', {}, madeUp('defRPr', attributes, ...properties)))

/** The font and the colour that a shape's style gives its text. */
function styleOfFont(reference: XmlNode | undefined): XmlNode {
  const typeface = lookUp({ major: '+mj-lt', minor: '+mn-lt' }, wordIn(reference, 'idx'))
  const color = colorNodeIn(reference)
  return styleForAll(
    {},
    color && madeUp('solidFill', {}, color),
    typeface ? madeUp('latin', { typeface }) : undefined,
  )
}

function effectsOf(scope: Scope, paragraphs: FullParagraph[], frame: Frame): Partial<TextBox> {
  const run = paragraphs.flatMap(({ runs }) => runs).find(({ text }) => text.trim())
  const shadow = shadowOf(scope, inherited(run?.chain ?? [], 'effectLst'), frame)
  const stroke = borderOf(scope, run?.chain.map((each) => child(each, 'ln')) ?? [])
  return {
    textShadow: shadow?.inset ? null : shadow,
    // Ours lies outside the letters, and PowerPoint's across their edges.
    textStroke: stroke && { color: stroke.color, width: stroke.width / 2 },
  }
}

/** We share a line's spare height evenly above and below its letters. PowerPoint puts four fifths of it above. */
const dropOf = ([top]: FullParagraph[]) => (top ? (top.lineHeight - SINGLE) * top.first.size * 0.3 : 0)

/** If no line is wrapped. */
const leastHeight = (paragraphs: FullParagraph[]) =>
  paragraphs.reduce((sum, { first, lineHeight }) => sum + first.size * lineHeight, 0)

/** `shapes` is a shape and the placeholders that it inherits from. */
export function readTextBody(scope: Scope, shapes: Chain, frame: Frame): TextBody {
  const [own, ...behind] = shapes.map((shape) => child(shape, 'txBody'))
  const bodies = [own, ...behind].map((body) => child(body, 'bodyPr'))
  const fit = inherited(bodies, 'normAutofit', 'spAutoFit', 'noAutofit')
  const lists = [
    styleOfFont(child(inherited(shapes, 'style'), 'fontRef')),
    ...behind.map((body) => child(body, 'lstStyle')),
    masterStyleOf(scope, shapes),
    child(scope.main.root, 'defaultTextStyle'),
  ]
  const autofit = { shrink: shareIn(fit, 'fontScale', 1) || 1, tightening: shareIn(fit, 'lnSpcReduction') }
  const valign = lookUp(ANCHORS, wordIn(bodies, 'anchor')) ?? 'top'
  const margin = (name: string, unset: number) => numberIn(bodies, name, unset) * scope.scale
  const room = frame.height - margin('tIns', MARGIN.down) - margin('bIns', MARGIN.down)
  const { isCurved, isStretched } = warpOf(bodies)
  if (isStretched)
    autofit.shrink = Math.max(1, room / (leastHeight(readParagraphs(scope, own, lists)) || room))
  const all = readParagraphs(scope, own, lists, autofit)
  // Empty lines at the end show nothing, but would make the rest shrink.
  const isTrimmed = fit?.name === 'normAutofit' && valign === 'top' && !scope.ownTheme
  const paragraphs = isTrimmed ? all.slice(0, all.findLastIndex(({ runs }) => runs.length > 0) + 1 || 1) : all
  const length = paragraphs.flatMap(({ runs }) => runs).reduce((sum, { text }) => sum + text.length, 0)
  const flow = wordIn(bodies, 'vert') ?? 'horz'
  if (length > LIMITS.textLength) scope.note('text_cut')
  if (length > 0 && isCurved) scope.note('word_art')
  if (length > 0 && !['horz', 'vert', 'vert270'].includes(flow)) scope.note('text_direction')
  const drop = scope.ownTheme || flow !== 'horz' ? 0 : dropOf(paragraphs)
  const flowTurn = flow === 'horz' ? 0 : flow === 'vert270' ? 270 : 90
  // A frame that was saved too low for its text is not grown until it is edited: the text hangs over both ends.
  const isStale =
    fit?.name === 'spAutoFit' && valign !== 'top' && room < leastHeight(paragraphs) * 0.75 && !scope.ownTheme
  return {
    paragraphs,
    box: {
      ...effectsOf(scope, paragraphs, frame),
      valign,
      fit: (!isStale && lookUp(FITS, fit?.name)) || 'overflow',
      wrap: wordIn(bodies, 'wrap') !== 'none' && frame.width > 0,
      ...(isStretched && { fit: 'shrink', valign: 'middle' }),
    },
    margins: [
      margin('tIns', MARGIN.down) + drop,
      margin('rIns', MARGIN.across),
      margin('bIns', MARGIN.down) - drop,
      margin('lIns', MARGIN.across),
    ],
    turn: flowTurn + (flagIn(bodies, 'upright') ? -frame.rotation : degreesIn(bodies, 'rot')),
    sideways: flowTurn !== 0,
    columns: {
      count: Math.max(1, Math.min(16, Math.round(numberIn(bodies, 'numCol', 1)))),
      gap: margin('spcCol', 0),
    },
  }
}

/** The properties that put the text into `area` of a frame, whose own place for text is `usual`. */
export function textProps({ paragraphs, box }: TextBody, area: Box, usual: Box): Partial<TextBox> {
  const insets = [
    area.y - usual.y,
    usual.x + usual.width - area.x - area.width,
    usual.y + usual.height - area.y - area.height,
    area.x - usual.x,
  ].map((side) => Math.round(side * 100) / 100) as TextBody['margins']
  const isEven = insets.every((side) => side >= 0 && side <= 200 && Math.abs(side - insets[0]) < 0.1)
  return { ...withBaseStyle(paragraphs), ...box, ...(isEven ? { padding: insets[0] } : { insets }) }
}
