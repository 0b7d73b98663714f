import { ScrollArea, Table, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import type { MemberImport } from '#schema/api/group-members.ts'
import { SkippedList } from '../../ui/SkippedList.tsx'

/** Enough to see that the columns were understood. */
const SHOWN = 200

function People({ people, isAlone }: { people: MemberImport['members']; isAlone: boolean }) {
  const { t } = useTranslation()
  if (people.length === 0) return null
  const hasEmails = people.some(({ email }) => email)
  return (
    <ScrollArea.Autosize mah={isAlone ? '50dvh' : '28dvh'} type="auto" viewportProps={{ tabIndex: 0 }}>
      <Table stickyHeader style={{ overflowWrap: 'anywhere' }}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t('members.surname')}</Table.Th>
            <Table.Th>{t('auth.name')}</Table.Th>
            {hasEmails && <Table.Th visibleFrom="xs">{t('auth.email')}</Table.Th>}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {people.slice(0, SHOWN).map(({ surname, name, email }) => (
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
        {people.length > SHOWN && (
          <Table.Caption>{t('members.andMore', { total: people.length - SHOWN })}</Table.Caption>
        )}
      </Table>
    </ScrollArea.Autosize>
  )
}

export function MemberPreview({ added, members, completed, skipped }: MemberImport) {
  const { t } = useTranslation()
  const isAlone = [members, completed, skipped].filter(({ length }) => length > 0).length === 1
  const rows = skipped.map(({ sheet, line, excerpt, code }) => ({
    place: sheet ? `${sheet}, ${line}` : String(line),
    excerpt,
    reason: t(`memberSkips.${code}`),
  }))
  return (
    <>
      {added + completed.length === 0 && <Text fw={600}>{t('members.nobodyNew')}</Text>}
      {added > 0 && <Text fw={600}>{t('members.willAdd', { total: added })}</Text>}
      <People people={members} isAlone={isAlone} />
      {members.some(({ email }) => !email) && (
        <Text size="sm" c="dimmed">
          {t('members.byName')}
        </Text>
      )}
      {completed.length > 0 && <Text fw={600}>{t('members.willComplete', { total: completed.length })}</Text>}
      <People people={completed} isAlone={isAlone} />
      {rows.length > 0 && <SkippedList heading={t('members.whoAndWhy')} rows={rows} />}
    </>
  )
}
