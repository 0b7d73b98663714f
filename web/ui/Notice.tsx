import { Button, Center, Group, Loader, Stack, Text, ThemeIcon, Title } from '@mantine/core'
import { type Icon, IconAlertTriangle } from '@tabler/icons-react'
import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { errorText } from './toast.ts'

interface NoticeProps {
  icon: Icon
  title: string
  text?: string
  /** It is all that the page shows. */
  page?: boolean
  /** What to do next. */
  children?: ReactNode
}

/** An empty list, an error, or a page that cannot be shown. */
export function Notice({ icon: Glyph, title, text, page, children }: NoticeProps) {
  return (
    <Center component={page ? 'main' : 'div'} mih={page ? '100dvh' : undefined} px="md" py="xl">
      <Stack align="center" gap="xs" maw={440} ta="center">
        <ThemeIcon size={56} radius="xl" variant="light" mb="xs">
          <Glyph size={28} />
        </ThemeIcon>
        <Title order={page ? 1 : 2} size="h3">
          {title}
        </Title>
        {text && <Text c="dimmed">{text}</Text>}
        {children && (
          <Group justify="center" mt="sm">
            {children}
          </Group>
        )}
      </Stack>
    </Center>
  )
}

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
