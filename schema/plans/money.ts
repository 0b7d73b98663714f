import type { Language } from '../language.ts'

/** "490 ₽" or "₽490.50". */
export const formatMoney = (kopecks: number, language: Language): string =>
  new Intl.NumberFormat(language, {
    style: 'currency',
    currency: 'RUB',
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: kopecks % 100 === 0 ? 0 : 2,
  }).format(kopecks / 100)
