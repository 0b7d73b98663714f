// A deck from a topic: one call for the outline, then a small one for each slide, while the pictures are sought.

import { type GeneratedQuestion, questionDraft } from '#schema/ai/question.ts'
import type { KnownTemplate } from '#schema/ai/templates.ts'
import type { Steps } from '#schema/api/ai-decks.ts'
import type { StoredPicture } from '#schema/api/ai-pictures.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import type { LayoutId } from '#schema/design/layouts.ts'
import type { Ask } from '../model/ask.ts'
import { mostOf } from '../model/most-of.ts'
import { writeQuestion } from '../questions/write-question.ts'
import { fillLayout, pictureRatio, type Words } from './fill-layout.ts'
import { type Brief, writeOutline } from './outline.ts'
import { layoutsFor, type Place, planOf } from './plan.ts'
import { writeSlide } from './write-slide.ts'
import { writeSurvey } from './write-survey.ts'

export interface PictureWish {
  /** In English, which every search and every image model knows best. */
  keywords: string
  title: string
  ratio: number
}

export interface Composition {
  ask: Ask
  brief: Brief
  template: KnownTemplate
  slides: number
  pictures: number
  /** Never rejects: a deck can do without a picture. */
  picture(wish: PictureWish): Promise<StoredPicture | undefined>
  steps: Steps
  onFault(error: unknown): void
}

const SOURCE_LENGTH = 2500

/** The steps of a deck that has not begun. */
export function stepsOf({
  slides,
  pictures,
  template,
}: Pick<Composition, 'slides' | 'pictures' | 'template'>): Steps {
  const { contents } = planOf(slides, template.asking)
  const step = (total: number) => ({ done: 0, total })
  return {
    outline: step(1),
    slides: step(contents),
    questions: step(slides - 1 - contents),
    ...(pictures > 0 && { pictures: step(pictures) }),
  }
}

export async function composeDeck(composition: Composition) {
  const { ask, brief, template, steps } = composition
  const { language, topic } = brief
  const { places, contents, hasSummary } = planOf(composition.slides, template.asking)
  const parts = mostOf(places.length, composition.onFault)

  const counted = <Value>(step: keyof Steps, part: Promise<Value>) =>
    part.finally(() => {
      if (steps[step]) steps[step].done++
    })
  function pictureFor(layout: LayoutId, { title, picture }: { title: string; picture: string }) {
    const ratio = composition.pictures > 0 && pictureRatio(layout)
    return ratio
      ? counted('pictures', composition.picture({ keywords: picture || title, title, ratio }))
      : undefined
  }

  const outline = await writeOutline(ask, brief, contents, hasSummary)
  steps.outline = { done: 1, total: 1 }
  const layouts = layoutsFor(
    outline.slides.map(({ form }) => form),
    composition.pictures - 1,
  )
  const layoutAt = (index: number) => layouts[index] ?? 'bullets'
  const pictures = [
    pictureFor('coverPicture', outline),
    ...outline.slides.map((slide, index) => pictureFor(layoutAt(index), slide)),
  ]
  const written = await Promise.all(
    layouts.map((layout, index) =>
      counted('slides', parts.attempt(writeSlide(ask, brief, outline, index, layout))),
    ),
  )

  /** Quizzes ask about what the slides before them say, and not about what their outline promised. */
  function sourceOf(about: number[]): string {
    const said = (index: number) =>
      Object.values(written[index]?.words ?? {})
        .flat(2)
        .join('\n')
    const told = about.map((index) => said(index) || outline.slides[index]?.gist || topic)
    return told.join('\n\n').slice(0, SOURCE_LENGTH)
  }
  const earlier = new Map<number | undefined, Promise<GeneratedQuestion[]>>()
  async function askingSlide(place: Exclude<Place, { is: 'content' }>): Promise<SlideDraft> {
    if (place.is === 'survey') return writeSurvey(ask, brief, place)
    const { kind, about } = place
    const difficulty = template.key === 'children' ? 'easy' : 'medium'
    // Two questions about one slide go in turn, or they would ask the same.
    const before = earlier.get(about.at(-1)) ?? Promise.resolve([])
    const question = before.then((asked) =>
      writeQuestion(ask, { kind, difficulty, language, topic, source: sourceOf(about), asked }),
    )
    earlier.set(
      about.at(-1),
      question.then(
        (asked) => [asked],
        () => [],
      ),
    )
    const draft = questionDraft(await question)
    return { ...draft, settings: { ...draft.settings, speed: template.key === 'game' } }
  }
  const asking = await Promise.all(
    places.map((place) => place.is !== 'content' && counted('questions', parts.attempt(askingSlide(place)))),
  )

  const [coverPicture, ...kept] = await Promise.all(pictures)
  function contentSlide(index: number): SlideDraft {
    const [slide, picture, planned] = [written[index], kept[index], layoutAt(index)]
    if (slide) {
      const layout = pictureRatio(planned) && !picture ? 'bullets' : planned
      return fillLayout({ ...slide, layout, language, picture })
    }
    const { title = '', gist = '' } = outline.slides[index] ?? {}
    const words: Words = { title: [[title]], subtitle: [[gist]] }
    return fillLayout({ layout: picture ? 'coverPicture' : 'section', words, notes: gist, language, picture })
  }
  const cover = fillLayout({
    layout: coverPicture ? 'coverPicture' : 'cover',
    words: { title: [[outline.title]], subtitle: [[outline.subtitle]] },
    notes: outline.slides.map(({ title }) => `— ${title}`).join('\n'),
    language,
    picture: coverPicture,
  })
  const rest = places.flatMap((place, at) =>
    place.is === 'content' ? contentSlide(place.index) : asking[at] || [],
  )
  const found = [coverPicture, ...kept].filter(Boolean).length
  return {
    outline,
    slides: [cover, ...rest],
    missing: { slides: parts.failed(), pictures: composition.pictures - found },
  }
}
