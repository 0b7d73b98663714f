import { Button, Center, Loader } from '@mantine/core'
import { IconAlertTriangle } from '@tabler/icons-react'
import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { errorText } from './error-text.ts'
import { Notice } from './Notice.tsx'

export function Loading({ page }: { page?: boolean }) {
  const { t } = useTranslation()
  return (
    <Center mih={page ? '100dvh' : 160} role="status" aria-label={t('loading')}>
      <Loader />
    </Center>
  )
}

/** Shows a query's data, or that it is loading, or why it failed. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>
  children(data: Data): ReactNode
}) {
  const { t } = useTranslation()
  if (query.data !== undefined) return children(query.data)
  if (!query.isError) return <Loading />
  return (
    <Notice icon={IconAlertTriangle} title={t('loadFailed')} text={errorText(query.error)}>
      <Button variant="default" onClick={() => query.refetch()}>
        {t('retry')}
      </Button>
    </Notice>
  )
}
