import { Pagination } from '@mantine/core'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'

interface PagesProps {
  page: number
  pageSize: number
  totalCount: number
  onChange(page: number): void
}

export function Pages({ page, pageSize, totalCount, onChange }: PagesProps) {
  const { t } = useTranslation()
  const total = Math.max(1, Math.ceil(totalCount / pageSize))
  // The last page's items may have just been deleted.
  useEffect(() => {
    if (page > total) onChange(total)
  })
  return (
    <Pagination
      mt="lg"
      hideWithOnePage
      value={page}
      total={total}
      onChange={onChange}
      getControlProps={(control) => ({
        'aria-label': t(control === 'next' ? 'pages.next' : 'pages.previous'),
      })}
    />
  )
}
