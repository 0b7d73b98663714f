import { Group, Paper, Progress, Stack, Table, Text, Title } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import type { Reply } from '#schema/api/contract.ts'
import type { getResults } from '#schema/api/sessions.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import classes from './ResultTables.module.css'

type Surveys = Reply<typeof getResults>['surveys']

function Survey({ position, title, answered, rows }: Surveys[number]) {
  const { t } = useTranslation(['app', 'live'])
  const numbered = rows.map((row, number) => ({ ...row, number }))
  const isCounted = rows.some(({ count }) => count !== 1)
  const name = t('editor.slide', { number: position + 1, title })
  return (
    <Paper withBorder radius="lg" p="md">
      <Title order={2} size="h5" className={classes.text}>
        {name}
      </Title>
      <Text size="sm" c="dimmed" mb="xs">
        {t('live:answeredCount', { count: answered })}
        {rows.length >= LIMITS.surveyRows && ` · ${t('results.firstRows', { rows: rows.length })}`}
      </Text>
      <Table className={classes.table} aria-label={name}>
        <Table.Tbody>
          {numbered.map(({ number, text, count }) => (
            <Table.Tr key={number}>
              <Table.Td className={classes.text}>{text}</Table.Td>
              {isCounted && (
                <Table.Td>
                  <Group justify="flex-end" wrap="nowrap">
                    {count}
                    <Progress
                      w={{ base: 64, md: 240 }}
                      value={(100 * count) / Math.max(1, answered)}
                      aria-hidden
                    />
                  </Group>
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  )
}

export function SurveyTables({ surveys }: { surveys: Surveys }) {
  return (
    <Stack>
      {surveys.map((survey) => (
        <Survey key={survey.position} {...survey} />
      ))}
    </Stack>
  )
}
