import { ScrollArea, Table, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { Pages } from './Pages.tsx'
import { usePages } from './use-pages.ts'

const PAGE_SIZE = 200

interface SkippedListProps {
  /** What a row is, such as "Question and reason". */
  heading: string
  rows: { place: string; excerpt: string; reason: string }[]
}

/** What an import left out, and why. */
export function SkippedList({ heading, rows }: SkippedListProps) {
  const { t } = useTranslation()
  const { pages } = usePages(PAGE_SIZE)
  return (
    <>
      <Text fw={600}>{t('import.skipped', { count: rows.length })}</Text>
      <ScrollArea.Autosize mah="34dvh" type="auto" viewportProps={{ tabIndex: 0 }}>
        <Table>
          <Table.Thead>
            <Table.Tr>
              <Table.Th w={80}>{t('import.line')}</Table.Th>
              <Table.Th>{heading}</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {rows
              .slice((pages.page - 1) * PAGE_SIZE, pages.page * PAGE_SIZE)
              .map(({ place, excerpt, reason }) => (
                <Table.Tr key={`${place} ${reason}`}>
                  <Table.Td valign="top">{place}</Table.Td>
                  <Table.Td style={{ overflowWrap: 'anywhere' }}>
                    {excerpt}
                    <Text size="sm" c="dimmed">
                      {reason}
                    </Text>
                  </Table.Td>
                </Table.Tr>
              ))}
          </Table.Tbody>
        </Table>
        <Pages {...pages} totalCount={rows.length} />
      </ScrollArea.Autosize>
    </>
  )
}
