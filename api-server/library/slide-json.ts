import type { Reply } from '#schema/api/contract.ts'
import type { listSlides } from '#schema/api/presentations.ts'
import type { Slide } from '#schema/deck/deck.ts'
import { typeOf } from '#schema/slide-types/registry.ts'

/** A slide under the API's field names. Only collaborators get it `withKeys`. */
export function slideJson(slide: Slide, withKeys: boolean): Reply<typeof listSlides>['slides'][number] {
  const options = slide.options.map(({ id, text, correct }, priority) => ({
    id,
    content: text,
    priority,
    ...(withKeys && { value: correct ? 1 : 0 }),
  }))
  return {
    id: slide.id,
    idSlideType: typeOf(slide).code,
    contentSlide: [{ content: slide.title }],
    survey: options.length > 0 ? [{ options }] : [],
    settings: { ...slide.settings },
  }
}
