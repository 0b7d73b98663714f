import type { CommonProps } from '#schema/elements/element-props.ts'
import { outsideLink } from '../slides/outside-link.ts'
import type { XmlNode } from '../xml.ts'
import { outsideUrl } from './package.ts'
import type { Scope } from './scope.ts'
import { lookUp, wordIn } from './values.ts'

/** Of an `hlinkClick`. One that opens a file or runs a program is left out. */
export function linkOf({ slides, number, note }: Scope, click: XmlNode | undefined): CommonProps['link'] {
  const [target, action = ''] = [wordIn(click, 'r:id'), wordIn(click, 'action')]
  if ((!target && !action) || /:\/\/(noaction|media|ole)/.test(action)) return null
  const jumps = { nextslide: number, previousslide: number - 2, firstslide: 0, lastslide: slides.length - 1 }
  const jump = lookUp(jumps, /hlinkshowjump\?jump=(\w+)/.exec(action)?.[1])
  const slide = jump === undefined ? slides.find(({ path }) => target && path === target) : slides[jump]
  if (slide) return { slide: slide.id }
  const url = outsideLink(outsideUrl(target) ?? '')
  if (url) return { url }
  if (jump === undefined) note('link')
  return null
}
