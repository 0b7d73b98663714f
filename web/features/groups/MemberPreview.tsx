import { ScrollArea, Table, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import type { MemberImport } from '#schema/api/group-members.ts'
import { SkippedList } from '../../ui/SkippedList.tsx'

/** Enough to see that the columns were understood. */
const SHOWN = 200

export function MemberPreview({ added, members, skipped }: MemberImport) {
  const { t } = useTranslation()
  const hasEmails = members.some(({ email }) => email)
  const rows = skipped.map(({ sheet, line, excerpt, code }) => ({
    place: sheet ? `${sheet}, ${line}` : String(line),
    excerpt,
    reason: t(`memberSkips.${code}`),
  }))
  return (
    <>
      <Text fw={600}>{added > 0 ? t('members.willAdd', { total: added }) : t('members.nobodyNew')}</Text>
      {added > 0 && (
        <ScrollArea.Autosize
          mah={skipped.length > 0 ? '28dvh' : '50dvh'}
          type="auto"
          viewportProps={{ tabIndex: 0 }}
        >
          <Table stickyHeader style={{ overflowWrap: 'anywhere' }}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{t('members.surname')}</Table.Th>
                <Table.Th>{t('auth.name')}</Table.Th>
                {hasEmails && <Table.Th visibleFrom="xs">{t('auth.email')}</Table.Th>}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {members.slice(0, SHOWN).map(({ surname, name, email }) => (
                <Table.Tr key={email || `${surname} ${name}`}>
                  <Table.Td miw={96}>{surname}</Table.Td>
                  <Table.Td>
                    {name}
                    <Text size="xs" c="dimmed" hiddenFrom="xs">
                      {email}
                    </Text>
                  </Table.Td>
                  {hasEmails && <Table.Td visibleFrom="xs">{email}</Table.Td>}
                </Table.Tr>
              ))}
            </Table.Tbody>
            {added > SHOWN && <Table.Caption>{t('members.andMore', { total: added - SHOWN })}</Table.Caption>}
          </Table>
        </ScrollArea.Autosize>
      )}
      {members.some(({ email }) => !email) && (
        <Text size="sm" c="dimmed">
          {t('members.byName')}
        </Text>
      )}
      {rows.length > 0 && <SkippedList heading={t('members.whoAndWhy')} rows={rows} />}
    </>
  )
}
