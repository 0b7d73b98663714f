import { Text, Title } from '@mantine/core'
import type { ReactNode } from 'react'
import { Pages } from '../../ui/Pages.tsx'
import { Rows } from '../../ui/Rows.tsx'
import type { usePages } from '../../ui/use-pages.ts'

interface ListedProps {
  title: string
  empty: string
  totalCount: number
  pages: ReturnType<typeof usePages>['pages']
  children: ReactNode
}

/** A titled list of rows under a tab's other parts. */
export function Listed({ title, empty, totalCount, pages, children }: ListedProps) {
  return (
    <section aria-label={title}>
      <Title order={2} size="h4" mt="xs" mb="sm">
        {title}
      </Title>
      {totalCount === 0 ? <Text c="dimmed">{empty}</Text> : <Rows>{children}</Rows>}
      <Pages {...pages} totalCount={totalCount} />
    </section>
  )
}
