// A `graphicFrame`: a table, a chart, SmartArt, or another program's object.
import type { SlideElement } from '#schema/elements/element.ts'
import type { Frame } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import { standIn } from '../slides/stand-in.ts'
import { child, descendantsOf, textIn, type XmlNode } from '../xml.ts'
import { readChart } from './chart/chart.ts'
import { mediaAt } from './media.ts'
import { targetOf, unlessDamaged } from './package.ts'
import { ancestryOf, identityOf } from './placeholder.ts'
import { insideGroup, placementOf } from './placement.ts'
import { type Scope, type TreeReader, together } from './scope.ts'
import { readTable } from './table/table.ts'
import { madeUp, wordIn } from './values.ts'

/** PowerPoint keeps a drawing of each SmartArt, in ordinary shapes. Without one, only its words are left. */
async function readDiagram(
  scope: Scope,
  data: XmlNode,
  transform: XmlNode | undefined,
  readTree: TreeReader,
) {
  const model = await unlessDamaged(scope.files.part(wordIn(child(data, 'relIds'), 'r:dm')))
  const id = wordIn(descendantsOf(model?.root, 'dataModelExt')[0], 'relId')
  const path = [...scope.slide.related, ...(model?.related ?? [])].find(
    (each) => each.id === id && each.type === 'diagramDrawing',
  )
  const drawing = await unlessDamaged(scope.files.part(path?.target))
  const shapes = await readTree(insideGroup(scope, transform), child(drawing?.root, 'spTree'))
  scope.note(shapes.length > 0 ? 'diagram' : 'diagram_text')
  if (shapes.length > 0) return together(scope, shapes)
  const lines = descendantsOf(model?.root, 'p').map((each) => descendantsOf(each, 't').map(textIn).join(''))
  return [standIn(scope, placementOf(scope, transform).frame, 'diagram', lines.filter(Boolean).join('\n'))]
}

/** Before 2010 an object's preview was kept in the slide's VML drawing. */
async function oldPreview(scope: Scope, object: XmlNode | undefined, frame: Frame): Promise<SlideElement[]> {
  const id = wordIn(object, 'spid')
  const drawing = await unlessDamaged(scope.files.part(id && targetOf(scope.slide, 'vmlDrawing')))
  const shape = descendantsOf(drawing?.root, 'shape').find(
    ({ attributes }) => attributes.id === id || attributes.spid === id,
  )
  const image = child(shape, 'imagedata')
  const media = image && (await mediaAt(scope, wordIn(image, 'relid') ?? wordIn(image, 'r:id')))
  return media ? [newElement('image', { frame, file: media.id, scaling: 'stretch' })] : []
}

export async function readGraphicFrame(
  scope: Scope,
  node: XmlNode,
  readTree: TreeReader,
): Promise<SlideElement[]> {
  const transform = ancestryOf(scope, node)
    .map((shape) => child(shape, 'xfrm') ?? child(shape, 'spPr', 'xfrm'))
    .find(Boolean)
  const { frame } = placementOf(scope, transform)
  const data = child(node, 'graphic', 'graphicData')
  const [table, chart] = [child(data, 'tbl'), child(data, 'chart')]
  if (table) return readTable(scope, table, transform)
  if (chart) return readChart(scope, chart, frame, readTree)
  if (data && child(data, 'relIds')) return readDiagram(scope, data, transform, readTree)

  const object = descendantsOf(data, 'oleObj')[0]
  const preview = descendantsOf(data, 'pic')[0]
  // The preview's own place is often empty, or stale.
  const placed = preview && madeUp('pic', {}, child(preview, 'blipFill'), madeUp('spPr', {}, transform))
  const shown = placed
    ? await readTree(scope, madeUp('spTree', {}, placed))
    : await oldPreview(scope, object, frame)
  const isEquation = /equation|mathtype/i.test(wordIn(object, 'progId') ?? '')
  scope.note(shown.length === 0 ? 'object_missing' : isEquation ? 'equation' : 'object')
  return shown.length > 0
    ? shown
    : [standIn(scope, frame, 'object', wordIn(child(identityOf(node), 'cNvPr'), 'name'))]
}
