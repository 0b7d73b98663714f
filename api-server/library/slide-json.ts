import type { Reply } from '#schema/api/contract.ts'
import type { listSlides } from '#schema/api/presentations.ts'
import { type Deck, publicSlides } from '#schema/deck/deck.ts'
import { designOf, lookOf } from '#schema/deck/scene.ts'
import { paletteOf } from '#schema/design/look.ts'
import { textOf } from '#schema/elements/registry.ts'
import { typeOf } from '#schema/slide-types/registry.ts'

/** A deck's slides under the API's field names. Only a collaborator gets keys, notes and what is hidden. */
export function slidesJson(deck: Deck, isCollaborator: boolean): Reply<typeof listSlides>['slides'] {
  return (isCollaborator ? deck.slides : publicSlides(deck.slides)).map((slide) => {
    const { id, title, hidden, notes, background, elements } = slide
    const options = slide.options.map((option, priority) => ({
      id: option.id,
      content: option.text,
      priority,
      ...(isCollaborator && { value: option.correct ? 1 : 0 }),
    }))
    const colors = paletteOf(lookOf(designOf(deck), slide)).answers.map(({ fill }) => fill)
    return {
      ...{ id, hidden, background },
      ...(isCollaborator && { notes }),
      idSlideType: typeOf(slide).code,
      contentSlide: typeOf(slide).freeform
        ? elements.map((element) => ({ content: textOf(element), element }))
        : [{ content: title }],
      survey: options.length > 0 ? [{ options }] : [],
      settings: { ...slide.settings },
      colorProfile: { name: slide.answers, colors },
    }
  })
}
