import { Pagination } from '@mantine/core'
import { useTranslation } from 'react-i18next'

interface PagesProps {
  page: number
  pageSize: number
  totalCount: number
  onChange(page: number): void
}

export function Pages({ page, pageSize, totalCount, onChange }: PagesProps) {
  const { t } = useTranslation()
  return (
    <Pagination
      mt="lg"
      hideWithOnePage
      value={page}
      total={Math.ceil(totalCount / pageSize)}
      onChange={onChange}
      getControlProps={(control) => ({
        'aria-label': t(control === 'next' ? 'pages.next' : 'pages.previous'),
      })}
    />
  )
}
