import { Button, Group, NativeSelect, Stack, Tabs, Text, Title } from '@mantine/core'
import { IconMapQuestion, IconUsers } from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useParams, useSearchParams } from 'react-router-dom'
import { hasCode } from '#schema/api/errors.ts'
import { getResults } from '#schema/api/sessions.ts'
import { useCall } from '../../app/api.ts'
import { Loaded, Notice } from '../../ui/Notice.tsx'
import { Pages } from '../../ui/Pages.tsx'
import { usePageTitle } from '../../ui/use-page-title.ts'
import { ParticipantTable, QuestionTable } from './ResultTables.tsx'
import { SurveyTables } from './SurveyTables.tsx'

const PAGE_SIZE = 50

export function ResultsPage() {
  const { t } = useTranslation()
  const sessionId = Number(useParams().id)
  const [run, setRun] = useState(Number(useSearchParams()[0].get('run')) || undefined)
  const [page, setPage] = useState(1)
  const query = useCall(
    getResults,
    { query: { session_id: sessionId, run, page, limit: PAGE_SIZE } },
    { paged: true },
  )
  usePageTitle(t('results.title'))
  if (hasCode(query.error, 'session_not_found') || hasCode(query.error, 'invalid_request')) {
    return <Notice icon={IconMapQuestion} title={t('errors.not_found')} text={t('room.missing')} />
  }

  return (
    <Loaded query={query}>
      {({ session, runCount, participants, totalCount, questions, surveys }) => (
        <>
          <Group align="flex-end" mb="lg">
            <Stack gap={4} flex="1 1 20rem">
              <Title lineClamp={3}>{session.name}</Title>
              <Text c="dimmed">
                {t('results.title')} · {t('dateTime', { value: new Date(session.date_start) })} ·{' '}
                {t('room.participants', { count: totalCount })}
              </Text>
            </Stack>
            {runCount > 1 && (
              <NativeSelect
                aria-label={t('results.run')}
                value={session.run}
                data={Array.from({ length: runCount }, (_, index) => ({
                  value: String(index + 1),
                  label: t('results.runNumber', { number: index + 1 }),
                }))}
                onChange={({ currentTarget }) => {
                  setRun(Number(currentTarget.value))
                  setPage(1)
                }}
              />
            )}
            <Button component={Link} to={`/room/${session.code}`} variant="default">
              {t(session.finished ? 'results.toRoom' : 'launch.resume')}
            </Button>
          </Group>
          {totalCount === 0 ? (
            <Notice icon={IconUsers} title={t('results.emptyTitle')} text={t('results.emptyText')} />
          ) : (
            <Tabs defaultValue="participants" keepMounted={false}>
              <Tabs.List mb="md">
                <Tabs.Tab value="participants">{t('results.participants')}</Tabs.Tab>
                <Tabs.Tab value="questions" disabled={questions.length === 0}>
                  {t('results.questions')}
                </Tabs.Tab>
                <Tabs.Tab value="surveys" disabled={surveys.length === 0}>
                  {t('results.surveys')}
                </Tabs.Tab>
              </Tabs.List>
              <Tabs.Panel value="participants">
                <ParticipantTable participants={participants} questionCount={questions.length} />
                <Pages page={page} pageSize={PAGE_SIZE} totalCount={totalCount} onChange={setPage} />
              </Tabs.Panel>
              <Tabs.Panel value="questions">
                <QuestionTable questions={questions} participantCount={totalCount} />
              </Tabs.Panel>
              <Tabs.Panel value="surveys">
                <SurveyTables surveys={surveys} />
              </Tabs.Panel>
            </Tabs>
          )}
        </>
      )}
    </Loaded>
  )
}
