import type { CommonProps } from '#schema/elements/element-props.ts'
import { type Frame, radians } from '#schema/elements/frame.ts'
import { child, type XmlNode } from '../../xml.ts'
import type { Scope } from '../scope.ts'
import { degreesIn, inherited, numberIn, shareIn } from '../values.ts'
import { type ColorScope, colorIn } from './color.ts'

/** The one effect of an `effectLst` that we have: a shadow, or a glow, which is a shadow that falls nowhere. */
export function shadowOf(
  scope: ColorScope & Pick<Scope, 'scale' | 'note'>,
  effects: XmlNode | undefined,
  { width, rotation }: Pick<Frame, 'width' | 'rotation'>,
): CommonProps['shadow'] {
  if (inherited([effects], 'reflection', 'softEdge', 'blur')) scope.note('effects')
  const node = ['outerShdw', 'prstShdw', 'innerShdw', 'glow']
    .map((name) => child(effects, name))
    .find(Boolean)
  const color = colorIn(scope, node)
  if (!node || !color) return null
  const inset = node.name === 'innerShdw'
  const length = (name: string) => numberIn(node, name) * scope.scale
  // Ours turns with its frame. An inner one's direction names the side on which it shows.
  const direction = radians(degreesIn(node, 'dir') - rotation + (inset ? 180 : 0))
  return {
    x: length('dist') * Math.cos(direction),
    y: length('dist') * Math.sin(direction),
    blur: length('blurRad') + length('rad'),
    spread: length('rad') / 2 + ((Math.abs(shareIn(node, 'sx', 1)) - 1) * width) / 2,
    color,
    inset,
  }
}
