// What our own export tells an import: the theme, and the elements that PowerPoint has no object for.
import { COLOR_TOKENS } from '#schema/design/color.ts'
import { THEME_IDS, THEMES, type ThemeId } from '#schema/design/themes.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { around, centreOf, type Frame } from '#schema/elements/frame.ts'
import { parseElement } from '#schema/elements/registry.ts'
import { ORIGIN_URI, type Origin, origin } from '../../export/pptx/drawing/origin.ts'
import { slotOf } from '../../export/pptx/theme.ts'
import { child, textIn, type XmlNode } from '../xml.ts'
import { colorOf } from './ink/color.ts'
import { identityOf } from './placeholder.ts'
import { madeUp, wordIn } from './values.ts'

/** None once the theme's colours, or what is drawn on the master, have been changed in another program. */
export function ownThemeOf(theme: XmlNode | undefined, master: XmlNode | undefined): ThemeId | undefined {
  const id = THEME_IDS.find((each) => wordIn(child(theme, 'clrScheme'), 'name') === `Rostra ${each}`)
  if (!id) return undefined
  const scope = { theme, colorMap: child(master, 'clrMap'), ownTheme: undefined }
  const isSame = COLOR_TOKENS.every(
    (token) => colorOf(scope, madeUp('schemeClr', { val: slotOf(token) })) === THEMES[id].colors[token],
  )
  const drawn = child(master, 'cSld', 'spTree')?.children.filter(
    (each) => identityOf(each) && !child(identityOf(each), 'nvPr', 'ph'),
  )
  return isSame && drawn?.length === THEMES[id].ornaments.length ? id : undefined
}

export function originOf(shape: XmlNode | undefined): Origin {
  const list = child(identityOf(shape), 'cNvPr', 'extLst')
  const node = list?.children.find(({ attributes }) => attributes.uri === ORIGIN_URI)
  try {
    return node ? origin.parse(JSON.parse(textIn(node))) : {}
  } catch {
    return {}
  }
}

/** Only kinds that show no stored file, so that a file cannot claim someone else's picture. */
export function restored({ element: props }: Origin, frame: Frame): SlideElement | undefined {
  const element = props && parseElement({ ...props, frame })
  return element &&
    ['video', 'qr', 'contact', 'chart', 'code', 'text', 'shape', 'table'].includes(element.kind)
    ? element
    : undefined
}

export function inOwnFrame({ rotation, room }: Origin, element: SlideElement): SlideElement {
  const { frame } = element
  if (rotation) return { ...element, frame: { ...frame, rotation } }
  if (!room || element.kind !== 'image') return element
  const size = { width: frame.width * room[0], height: frame.height * room[1] }
  return { ...element, scaling: 'contain', frame: around(centreOf(frame), size, frame.rotation) }
}

/** Nothing if the two have been moved apart. */
export function onPlate(plate: SlideElement, element: SlideElement): SlideElement | undefined {
  const [one, other] = [centreOf(plate.frame), centreOf(element.frame)]
  if (Math.hypot(one.x - other.x, one.y - other.y) > 1) return undefined
  const { fill, radius, border, shadow } = plate
  return parseElement({
    ...element,
    fill,
    radius,
    border: border ?? element.border,
    shadow: shadow ?? element.shadow,
  })
}
