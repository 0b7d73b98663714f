import type { Icon } from '@tabler/icons-react'
import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ListTools, NothingFound } from '../../ui/ListTools.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { Rows } from '../../ui/Rows.tsx'
import type { useListing } from '../../ui/use-listing.ts'

interface SearchedListProps<Data> {
  of: 'users' | 'promo' | 'presentations' | 'payments'
  icon: Icon
  listing: ReturnType<typeof useListing>
  query: UseQueryResult<Data>
  /** Beside the search. */
  action?: ReactNode
  children(data: Data): ReactNode
}

/** A search, and a page of what it finds. */
export function SearchedList<Data extends { totalCount: number }>({
  of,
  icon,
  listing,
  query,
  action,
  children,
}: SearchedListProps<Data>) {
  const { t } = useTranslation()
  const { searching, pages } = listing
  const nothing = searching.value ? (
    <NothingFound {...searching} />
  ) : (
    <Notice icon={icon} title={t(`manage.${of}.empty`)} text={t(`manage.${of}.emptyText`)} />
  )
  return (
    <>
      <ListTools searching={{ ...searching, label: t(`manage.${of}.search`) }}>{action}</ListTools>
      <Loaded query={query}>
        {(data) => (
          <>
            {data.totalCount === 0 ? nothing : <Rows>{children(data)}</Rows>}
            <Pages {...pages} totalCount={data.totalCount} />
          </>
        )}
      </Loaded>
    </>
  )
}
