import type { PropsOf } from '#schema/elements/element.ts'
import type { CommonProps } from '#schema/elements/element-props.ts'
import { child, type XmlNode } from '../../xml.ts'
import type { Scope } from '../scope.ts'
import { type Chain, inherited, numberIn, wordIn } from '../values.ts'
import type { ColorScope } from './color.ts'
import { fillNodeIn, flatColorOf } from './fill.ts'

const USUAL_WIDTH = 9525
/** A line of no width is drawn as thin as the screen allows. */
const HAIRLINE = 0.75

/** Of a chain of nodes such as `ln`. */
export function borderOf(scope: ColorScope & Pick<Scope, 'scale'>, lines: Chain): CommonProps['border'] {
  const color = flatColorOf(scope, fillNodeIn(lines))
  if (!color) return null
  const pattern = inherited(lines, 'prstDash', 'custDash')
  const dash = pattern?.name === 'custDash' ? 'dash' : (wordIn(pattern, 'val') ?? 'solid')
  return {
    color,
    width: Math.max(HAIRLINE, numberIn(lines, 'w', USUAL_WIDTH) * scope.scale),
    style: dash === 'solid' ? 'solid' : /dash/i.test(dash) ? 'dashed' : 'dotted',
  }
}

function endOf(node: XmlNode | undefined): PropsOf<'line'>['end'] {
  const type = wordIn(node, 'type') ?? 'none'
  return type === 'none' ? 'none' : type === 'oval' || type === 'diamond' ? 'dot' : 'arrow'
}

export const endsOf = (lines: Chain) => ({
  start: endOf(lines.map((line) => child(line, 'headEnd')).find(Boolean)),
  end: endOf(lines.map((line) => child(line, 'tailEnd')).find(Boolean)),
})
