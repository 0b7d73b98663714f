import { type Look, paletteOf } from '../design/look.ts'
import type { Scene } from '../elements/scene.ts'
import { typeOf } from '../slide-types/registry.ts'
import type { Deck, Slide } from './deck.ts'

/** What a deck gives to the look of all its slides. */
export type Design = Pick<Look, 'theme' | 'logo'>

export const designOf = ({ theme, settings }: Pick<Deck, 'theme' | 'settings'>): Design => ({
  theme,
  logo: settings.logo,
})

/** Without a slide, the look of the deck's own screens, such as its lobby. */
export function lookOf({ theme, logo }: Design, slide?: Pick<Slide, 'background' | 'answers'>): Look {
  return { theme, logo, background: slide?.background ?? null, answers: slide?.answers ?? 'default' }
}

/** A slide as a still picture. Only a `keyed` one tells its key. */
export function sceneOf(design: Design, slide: Slide | undefined, keyed = false): Scene {
  const look = lookOf(design, slide)
  return { look, elements: slide ? typeOf(slide).still(slide, paletteOf(look), keyed) : [] }
}

/** The slide with what is to be matched or ordered mixed so that it is not solved. A seed always gives one mix. */
export function dealt(slide: Slide, seed: string): Slide {
  const settings = typeOf(slide).dealt?.(slide, `${seed} ${slide.id}`)
  return settings ? { ...slide, settings } : slide
}

/** A slide as a file shows it, the same in every export. */
export const printedScene = (design: Design, slide: Slide, keyed: boolean): Scene =>
  sceneOf(design, dealt(slide, ''), keyed)
