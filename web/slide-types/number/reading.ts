import type { TFunction } from 'i18next'
import { rangeOf, type Target } from '#schema/slide-types/number/target.ts'
import { figure } from './figures.tsx'

/** Tells an author what will count, so that a slip such as "1,000" for a thousand is seen at once. */
export function readingOf(t: TFunction, target: Target): string {
  const [low, high] = rangeOf(target)
  return low === high
    ? t('numberSlide.exactly', { value: figure(low) })
    : t('numberSlide.range', { low: figure(low), high: figure(high) })
}
