// A slide's shapes, from back to front.
import type { SlideElement } from '#schema/elements/element.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { standIn } from '../slides/stand-in.ts'
import { child, type XmlNode } from '../xml.ts'
import { STANDS_FOR } from './alternatives.ts'
import { readGraphicFrame } from './graphic-frame.ts'
import { fillNodeIn } from './ink/fill.ts'
import { linkOf } from './link.ts'
import { inOwnFrame, onPlate, originOf, restored } from './own-export.ts'
import { readPicture } from './picture-shape.ts'
import { identityOf } from './placeholder.ts'
import { insideGroup, placementOf } from './placement.ts'
import { type Scope, type ShapeReader, together } from './scope.ts'
import { readShape } from './shape.ts'
import { flagIn, lookUp, wordIn } from './values.ts'

const transformOf = (node: XmlNode) =>
  child(node, 'grpSpPr', 'xfrm') ?? child(node, 'spPr', 'xfrm') ?? child(node, 'xfrm')

/** Our groups do not nest, so the outermost one has the last word. */
const readGroup: ShapeReader = async (scope, node) => {
  const fill = fillNodeIn([child(node, 'grpSpPr')])
  const groupFill = fill && fill.name !== 'grpFill' ? fill : scope.groupFill
  return together(scope, await readTree({ ...insideGroup(scope, transformOf(node)), groupFill }, node))
}

/** Handwriting, with no picture of it. */
const readInk: ShapeReader = (scope, node) => {
  scope.note('object_missing')
  return [standIn(scope, placementOf(scope, transformOf(node)).frame, 'object')]
}

const READERS: Record<string, ShapeReader> = {
  sp: readShape,
  cxnSp: readShape,
  pic: readPicture,
  grpSp: readGroup,
  graphicFrame: (scope, node) => readGraphicFrame(scope, node, readTree),
  contentPart: readInk,
}

async function readNode(scope: Scope, node: XmlNode, read: ShapeReader): Promise<SlideElement[]> {
  const origin = originOf(node)
  const own = restored(origin, placementOf(scope, transformOf(node)).frame)
  const identity = child(identityOf(node), 'cNvPr')
  // A video's link is only how it plays in PowerPoint.
  const link = own?.kind === 'video' ? null : linkOf(scope, child(identity, 'hlinkClick'))
  const alt = cleanLine(wordIn(identity, 'descr') ?? wordIn(identity, 'title') ?? '', LIMITS.titleLength)
  const feature = wordIn(node, STANDS_FOR)
  if (feature) scope.note(feature === 'equation' ? feature : 'object')
  return (own ? [own] : await read(scope, node)).map((element) => ({
    ...inOwnFrame(origin, element),
    link: element.link ?? link,
    hidden: element.hidden || flagIn(identity, 'hidden'),
    // PowerPoint offers the path of a picture's file as its description.
    ...(element.kind === 'image' &&
      !/^([a-z]:\\|https?:|\/)|\.\w{3,4}$/i.test(alt) && { alt: element.alt || alt }),
  }))
}

export async function readTree(scope: Scope, tree: XmlNode | undefined): Promise<SlideElement[]> {
  const elements: SlideElement[] = []
  let plate: SlideElement | undefined
  for (const node of tree?.children ?? []) {
    const read = lookUp(READERS, node.name)
    if (!read) continue
    // One more than a slide holds, so that the slide can say so.
    if (elements.length > LIMITS.elementsPerSlide) break
    const [first, ...rest] = await readNode(scope, node, read)
    const joined = plate && first && onPlate(plate, first)
    if (joined) elements.pop()
    if (first) elements.push(joined ?? first, ...rest)
    plate = originOf(node).plate ? first : undefined
  }
  return elements
}
