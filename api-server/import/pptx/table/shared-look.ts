// Gives a table the look that most of its cells have, and each cell only what differs. So the table's own
// controls, such as its header and stripes, still work on it.

import { equalityDeep } from 'lib0/function'
import { alphaOf, type Color, type Fill } from '#schema/design/color.ts'
import type { PropsOf } from '#schema/elements/element.ts'
import { type CellStyle, CLEAR, SIDES } from '#schema/elements/table/cell-style.ts'
import { commonest } from '../samples.ts'

const usual = <Name extends keyof CellStyle>(rows: CellStyle[][], name: Name) =>
  commonest(rows.flat().map((style) => style[name]))

function usualFill(rows: CellStyle[][]): Color {
  const fill = usual(rows, 'fill')
  return typeof fill === 'string' ? fill : CLEAR
}

const isOpaque = (fill: Fill | undefined) =>
  typeof fill !== 'string' || !fill.startsWith('#') || alphaOf(fill) === 1

interface Given {
  header: boolean
  /** What lies behind all the cells. */
  ground: Fill | null
}

export function withSharedLook(styles: CellStyle[][], { header, ground }: Given): Partial<PropsOf<'table'>> {
  const head = header ? styles.slice(0, 1) : []
  const body = header && styles.length > 1 ? styles.slice(1) : styles
  const band = (parity: number) => usualFill(body.filter((_, row) => row % 2 === parity))
  const stripes: [Color, Color] = [band(0), band(body.length > 1 ? 1 : 0)]
  // Where every cell is opaque, one of the stripes can be the table's fill, which shows when they are turned off.
  const isCovered = stripes[1] !== CLEAR && styles.flat().every(({ fill }) => isOpaque(fill))
  const plain = isCovered ? stripes[1] : CLEAR
  const hasStripes = stripes.some((stripe) => stripe !== plain)
  const rule = commonest(styles.flat().flatMap((style) => SIDES.map((side) => style[side])))
  const type = {
    font: usual(body, 'font'),
    size: usual(body, 'size'),
    color: usual(body, 'color'),
    align: usual(body, 'align'),
    valign: usual(body, 'valign'),
    lineHeight: usual(body, 'lineHeight'),
  }
  const [headerFill, headerColor, padding] = [usualFill(head), usual(head, 'color'), usual(styles, 'padding')]
  const own = styles.map((row, at) => {
    const given: CellStyle = {
      ...{
        ...type,
        padding,
        bold: false,
        italic: false,
        underline: false,
        fill: stripes[(at - Number(header)) % 2],
      },
      ...Object.fromEntries(SIDES.map((side) => [side, rule])),
      ...(header && at === 0 && { fill: headerFill, color: headerColor, bold: true }),
    }
    return row.map((style) =>
      Object.fromEntries(
        Object.entries(style).filter(([name, value]) => !equalityDeep(value, given[name as keyof CellStyle])),
      ),
    )
  })
  return {
    ...type,
    ...(header && { headerFill, headerColor }),
    header,
    striped: hasStripes,
    stripes: hasStripes ? [stripes[0], isCovered ? CLEAR : stripes[1]] : null,
    fill: isCovered ? plain : ground,
    rule,
    cellPadding: padding,
    styles: own,
  }
}
