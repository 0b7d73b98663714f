/** `page` counts from 1. */
export interface Page {
  page: number
  limit: number
}

export const offsetOf = ({ page, limit }: Page): number => (page - 1) * limit

export const pageOf = <Item>(items: readonly Item[], page: Page): Item[] =>
  items.slice(offsetOf(page), offsetOf(page) + page.limit)
