import type { SlideDraft } from '#schema/deck/deck.ts'
import { LAYOUT_IDS, layoutElements } from '#schema/design/layouts.ts'
import { newElement } from '#schema/elements/registry.ts'
import { SHAPE_NAMES } from '#schema/elements/shape/shapes.ts'
import { question } from '../harness/api.ts'
import { box, content, frame, words } from '../harness/slides.ts'

const SENTENCE = 'Тело сохраняет покой, пока на него не действует сила'
const CELLS = [
  ['', 'А', 'Б'],
  ...[1, 2, 3, 4, 5].map((row) => [`Пункт ${row}`, `${row * 7}`, `${40 - row * 3}`]),
]

/** A quarter of the slides are questions and a tenth have a chart or a table. The rest are filled-in layouts. */
export function lecture(slides: number): SlideDraft[] {
  return Array.from({ length: slides }, (_, at) => {
    const title = `Закон номер ${at + 1}`
    if (at % 4 === 3) return question(title, ['=Ньютон', 'Паскаль', 'Архимед', 'Кеплер'])
    if (at % 10 === 2)
      return content(words(title), newElement(at % 20 === 2 ? 'chart' : 'table', { cells: CELLS }))
    const textFor = (role: string) =>
      role === 'title' ? title : role === 'body' ? [SENTENCE, SENTENCE, SENTENCE].join('\n') : SENTENCE
    return {
      ...content(...layoutElements(LAYOUT_IDS[at % (LAYOUT_IDS.length - 1)] ?? 'cover', textFor)),
      notes: SENTENCE,
    }
  })
}

/** 200 elements in ten rows of twenty: texts, and shapes with gradients and shadows. */
export function crowdedSlide(): SlideDraft {
  const fill = {
    type: 'linear' as const,
    angle: 45,
    stops: [
      { at: 0, color: 'accent1' },
      { at: 1, color: 'accent2' },
    ],
  }
  const shadow = { x: 0, y: 4, blur: 8, spread: 0, inset: false, color: '#00000080' }
  return content(
    ...Array.from({ length: 200 }, (_, at) => {
      const place = frame(20 + (at % 20) * 62, 20 + Math.floor(at / 20) * 68, 56, 56)
      return at % 2
        ? words(`Текст ${at}`, { frame: place, size: 14, padding: 2 })
        : box(0, 0, {
            frame: place,
            fill,
            shadow,
            shape: at === 110 ? 'rectangle' : SHAPE_NAMES[at % SHAPE_NAMES.length],
          })
    }),
  )
}

/** The middle of a shape that has half of the others under it, and half over it. */
export const DRAGGED = { x: 20 + 10 * 62 + 28, y: 20 + 5 * 68 + 28 }
