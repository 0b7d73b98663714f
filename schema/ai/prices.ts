// What each use of AI costs, in tokens. One token is about one call to a text model.

export const SLIDE_COUNTS = [6, 10, 15, 20] as const

/** `stock` is Pexels, `web` is SearXNG or Openverse, and `generated` is an image model. */
export const PICTURE_SOURCES = ['none', 'stock', 'web', 'generated'] as const
export type PictureSource = (typeof PICTURE_SOURCES)[number]

export const PRICES = { slide: 2, foundPicture: 1, art: 5, question: 1, text: 1 } as const

/** How many pictures a generated presentation gets. */
export const pictureCount = (slides: number): number => Math.round(slides / 3)

const PICTURE_PRICES = {
  none: 0,
  stock: PRICES.foundPicture,
  web: PRICES.foundPicture,
  generated: PRICES.art,
}

export const deckCost = (slides: number, source: PictureSource, pictures = pictureCount(slides)): number =>
  slides * PRICES.slide + pictures * PICTURE_PRICES[source]

/** A section for each slide, an introduction and a conclusion. */
export const reportCost = (contentSlides: number): number => (contentSlides + 2) * PRICES.text
