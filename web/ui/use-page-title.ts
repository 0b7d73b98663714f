import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'

/** With no title, the page is named after the product. */
export function usePageTitle(title?: string): void {
  const product = useTranslation('live').t('product')
  useEffect(() => {
    document.title = title ? `${title} · ${product}` : product
  }, [title, product])
}
