import type { Reply } from '#schema/api/contract.ts'
import type { listSlides } from '#schema/api/presentations.ts'
import { type Deck, publicSlides } from '#schema/deck/deck.ts'
import { designOf, lookOf } from '#schema/deck/scene.ts'
import { hexOf, inkOn } from '#schema/design/color.ts'
import { paletteOf } from '#schema/design/look.ts'
import { textOf } from '#schema/elements/registry.ts'
import { typeOf } from '#schema/slide-types/registry.ts'

/** A deck's slides under the API's field names. Only a collaborator gets keys, notes and what is hidden. */
export function slidesJson(deck: Deck, isCollaborator: boolean): Reply<typeof listSlides>['slides'] {
  return (isCollaborator ? deck.slides : publicSlides(deck.slides)).map((slide) => {
    const { id, title, hidden, notes, background, elements } = slide
    const { answers, colors: theme } = paletteOf(lookOf(designOf(deck), slide))
    const colors = answers.map(({ fill }) => fill)
    // The options of a question that is answered by typing are all right answers.
    const isTyped = typeOf(slide).question?.quiz?.accepting !== undefined
    const shares = typeOf(slide).shares?.(slide, colors)
    const options = slide.options.map(({ id: optionId, text, correct, pair, picture }, priority) => {
      const option = { id: optionId, content: text, priority, pair, picture }
      const share = shares?.[priority]
      if (!share) return { ...option, ...(isCollaborator && { value: correct || isTyped ? 1 : 0 }) }
      const backgroundColor = hexOf(share.color, theme)
      return {
        ...option,
        title: text,
        value: share.weight,
        colorProfile: { backgroundColor, color: inkOn(backgroundColor) },
      }
    })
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
