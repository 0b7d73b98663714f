// Our words can link to an address, but only a whole element to a slide. So words that lead to slides, as in a
// table of contents, get unseen shapes over them, which do.

import { settled } from '#render/paint-element.ts'
import { painterOf } from '#render/painters.ts'
import { DEFAULT_LOOK, paletteOf } from '#schema/design/look.ts'
import type { ElementOf, SlideElement } from '#schema/elements/element.ts'
import { type Box, type Frame, partOnSlide } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import type { Scope } from '../scope.ts'
import type { FullParagraph } from './paragraphs.ts'

const STAND_IN = 'https://slide.invalid/'

/** An unseen shape over a part of a frame, which leads to a slide. */
function slideLinkOver(frame: Frame, part: Box, slide: string): ElementOf<'shape'> {
  return newElement('shape', { frame: partOnSlide(frame, part), link: { slide } })
}

/** `build` makes the elements that hold these paragraphs. */
export async function withSlideLinks(
  scope: Scope,
  paragraphs: FullParagraph[],
  build: (paragraphs: FullParagraph[]) => SlideElement[],
): Promise<SlideElement[]> {
  const elements = build(paragraphs)
  const slides = paragraphs.flatMap(({ runs }) =>
    runs.flatMap(({ text, slide }) => (text.trim() ? [slide] : [])),
  )
  const [slide] = slides
  if (!slides.some(Boolean)) return elements
  if (slide && slides.every((each) => each === slide))
    return elements.map((element) => ({ ...element, link: element.link ?? { slide } }))

  const { createHost } = await import('../../../export/canvas/host.ts')
  const setting = { host: createHost(scope.language), palette: paletteOf(DEFAULT_LOOK) }
  const marked = paragraphs.map((each) => ({
    ...each,
    runs: each.runs.map((run) => ({ ...run, link: run.slide && STAND_IN + run.slide })),
  }))
  const covers = build(marked).flatMap((each) => {
    const element = settled(setting, each)
    const spots = painterOf(element).hotspots?.(setting, element) ?? []
    return spots.map(({ box, href }) => slideLinkOver(element.frame, box, href.slice(STAND_IN.length)))
  })
  return [...elements, ...covers]
}
