// How a shape is filled, stroked and shaded: by itself, by the placeholders behind it, or by the theme's styles.
import type { CommonProps } from '#schema/elements/element-props.ts'
import { child, type XmlNode } from '../../xml.ts'
import type { Placement, Scope } from '../scope.ts'
import { type Chain, inherited, wordIn } from '../values.ts'
import type { ColorScope } from './color.ts'
import { shadowOf } from './effects.ts'
import { fillNodeIn, fillOf, referenced } from './fill.ts'
import { borderOf, endsOf } from './stroke.ts'

export interface PictureFill {
  node: XmlNode
  scope: Scope & ColorScope
}

export interface Decor extends Pick<CommonProps, 'fill' | 'border' | 'shadow'> {
  picture: PictureFill | undefined
  ends: ReturnType<typeof endsOf>
}

function isSolidBody(properties: Chain): boolean {
  const camera = wordIn(child(inherited(properties, 'scene3d'), 'camera'), 'prst') ?? 'Front'
  return !camera.endsWith('Front') || inherited([inherited(properties, 'sp3d')], 'bevelT') !== undefined
}

/** `shapes` is a shape and those that it inherits from. */
export function decorOf(scope: Scope, shapes: Chain, { frame, mirrored }: Placement): Decor {
  const properties = shapes.map((shape) => child(shape, 'spPr'))
  const styled = (name: string) => referenced(scope, child(inherited(shapes, 'style'), name))
  const [fillStyle, lineStyle, effectStyle] = [styled('fillRef'), styled('lnRef'), styled('effectRef')]
  const own = fillNodeIn(properties)
  const node = own?.name === 'grpFill' ? scope.groupFill : (own ?? fillStyle.node)
  const fill = fillOf(fillStyle.scope, node, frame)
  const lines = [...properties.map((each) => child(each, 'ln')), lineStyle.node]
  if (node?.name === 'pattFill') scope.note('pattern')
  if (isSolidBody(properties)) scope.note('effects')
  return {
    fill: mirrored && fill && typeof fill !== 'string' ? { ...fill, angle: 360 - fill.angle } : fill,
    picture: node?.name === 'blipFill' ? { node, scope: fillStyle.scope } : undefined,
    border: borderOf(lineStyle.scope, lines),
    ends: endsOf(lines),
    shadow: shadowOf(effectStyle.scope, inherited([...properties, effectStyle.node], 'effectLst'), frame),
  }
}
