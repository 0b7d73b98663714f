import { Button, Group, ScrollArea, Stack, Text, Title } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import type { Question } from '#schema/reports/report.ts'
import type { Repairing } from './use-repair.ts'

/** The typed answers that earned nothing, each a click away from counting for all who gave it. */
export function WrongAnswers({ question, repairing }: { question: Question; repairing: Repairing }) {
  const { t } = useTranslation()
  const { position, rows, rowCount } = question
  const wrong = rows.filter(({ right }) => !right).toSorted((a, b) => b.count - a.count)
  if (wrong.length === 0) return null
  return (
    <Stack gap="xs">
      <Title order={3} size="h6">
        {t('grading.wrongAnswers')}
      </Title>
      <ScrollArea.Autosize mah={200} type="auto" offsetScrollbars="present" scrollbars="y">
        {wrong.map(({ text, count }) => (
          <Group key={text} wrap="nowrap" gap="sm" py={3}>
            <Text size="sm" flex={1} style={{ overflowWrap: 'anywhere' }}>
              {text}
            </Text>
            <Text size="sm" c="dimmed" flex="none">
              {t('grading.answers', { count })}
            </Text>
            <Button
              size="compact-sm"
              variant="light"
              flex="none"
              aria-label={`${t('grading.accept')}: ${text}`}
              loading={
                repairing.isPending && 'text' in repairing.variables && repairing.variables.text === text
              }
              onClick={() => repairing.mutate({ kind: 'accept', position, text })}
            >
              {t('grading.accept')}
            </Button>
          </Group>
        ))}
      </ScrollArea.Autosize>
      {rowCount > rows.length && (
        <Text size="xs" c="dimmed">
          {t('grading.rarerAnswers', { shown: rows.length })}
        </Text>
      )}
    </Stack>
  )
}
