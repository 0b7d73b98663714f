import { Group, Paper, Progress, Table, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import type { Reply } from '#schema/api/contract.ts'
import type { getResults } from '#schema/api/sessions.ts'
import classes from './ResultTables.module.css'

type Results = Reply<typeof getResults>

export function ParticipantTable({
  participants,
  questionCount,
}: Pick<Results, 'participants'> & { questionCount: number }) {
  const { t } = useTranslation(['app', 'live'])
  return (
    <Paper withBorder radius="lg" p="xs">
      <Table className={classes.table} verticalSpacing="sm" aria-label={t('results.participants')}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={1}>{t('results.rank')}</Table.Th>
            <Table.Th>{t('results.participant')}</Table.Th>
            <Table.Th ta="right">{t('results.score')}</Table.Th>
            <Table.Th ta="right">{t('results.right')}</Table.Th>
            <Table.Th ta="right" visibleFrom="md">
              {t('results.answered')}
            </Table.Th>
            <Table.Th ta="right" visibleFrom="md">
              {t('results.averageTime')}
            </Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {participants.map(({ seat, rank, name, email, score, right, answered, elapsedMs }) => (
            <Table.Tr key={seat}>
              <Table.Td>
                <span className={classes.rank} data-medal={score > 0 ? rank : undefined}>
                  {score > 0 ? rank : '—'}
                </span>
              </Table.Td>
              <Table.Td className={classes.text} fw={600}>
                {name}
                {email && (
                  <Text size="xs" c="dimmed">
                    {email}
                  </Text>
                )}
              </Table.Td>
              <Table.Td ta="right" fw={700}>
                {t('live:number', { value: score })}
              </Table.Td>
              <Table.Td ta="right">{t('results.outOf', { part: right, whole: questionCount })}</Table.Td>
              <Table.Td ta="right" visibleFrom="md">
                {answered}
              </Table.Td>
              <Table.Td ta="right" visibleFrom="md">
                {answered > 0
                  ? t('results.seconds', { value: Math.round(elapsedMs / answered / 100) / 10 })
                  : '—'}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  )
}

export function QuestionTable({
  questions,
  participantCount,
}: Pick<Results, 'questions'> & { participantCount: number }) {
  const { t } = useTranslation()
  return (
    <Paper withBorder radius="lg" p="xs">
      <Table className={classes.table} verticalSpacing="sm" aria-label={t('results.questions')}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={1}>{t('results.slide')}</Table.Th>
            <Table.Th>{t('onSlide.question')}</Table.Th>
            <Table.Th ta="right">{t('results.right')}</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {questions.map(({ position, title, right }) => (
            <Table.Tr key={position}>
              <Table.Td>
                <span className={classes.rank}>{position + 1}</span>
              </Table.Td>
              <Table.Td className={classes.text}>{title}</Table.Td>
              <Table.Td>
                <Group justify="flex-end" wrap="nowrap">
                  <Progress w={160} visibleFrom="md" value={(100 * right) / participantCount} aria-hidden />
                  {t('results.outOf', { part: right, whole: participantCount })}
                </Group>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  )
}
