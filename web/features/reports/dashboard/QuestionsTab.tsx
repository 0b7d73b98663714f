import { Anchor, Group, Image, SimpleGrid, Stack, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { pictureUrl } from '#schema/picture.ts'
import { isAsked, type Question } from '#schema/reports/report.ts'
import { Pages } from '../../../ui/Pages.tsx'
import { useListing } from '../../../ui/use-list.ts'
import { QuestionChart } from '../charts/QuestionChart.tsx'
import { Mark, toneOf } from '../Mark.tsx'
import { Panel } from '../Panel.tsx'
import { useFigures } from '../use-figures.ts'
import { type ReportProps, useOpened, useQuestionName } from './report.ts'

const PAGE_SIZE = 20

function QuestionPanel({ question, participants }: { question: Question; participants: number }) {
  const { t } = useTranslation()
  const say = useFigures()
  const [, openSlide] = useOpened('slide')
  const { position, type, picture, open, key, answered, partly, accuracy, averageMs, chart, rows } = question
  const facts = [
    t(`slideTypes.${type}.name`),
    isAsked(question)
      ? t('reports.answered', { part: answered, whole: participants })
      : t('reports.spins', { count: answered }),
    partly > 0 && t('reports.partlyRight', { total: partly }),
    averageMs !== null && t('reports.inTime', { time: say.time(averageMs) }),
    open && t('reports.stillOpen'),
  ]
  const isKeyShown = chart === 'places' || rows.some(({ right }) => right)
  return (
    <Panel
      title={useQuestionName()(question)}
      about={facts.filter(Boolean).join(' · ')}
      aside={
        accuracy !== null && (
          <Mark tone={toneOf(accuracy)} title={t('reports.accuracy')}>
            {t('reports.rightShare', { share: say.percent(accuracy) })}
          </Mark>
        )
      }
    >
      <Stack gap="sm">
        {picture && (
          <Image
            src={pictureUrl(picture, 'small')}
            alt=""
            h={120}
            w="auto"
            maw="100%"
            fit="contain"
            mr="auto"
            radius="md"
          />
        )}
        {key && (!isKeyShown || answered === 0 || type === 'open') && (
          <Text size="sm">{t('reports.keyIs', { key })}</Text>
        )}
        {answered === 0 ? (
          <Text size="sm" c="dimmed">
            {t('reports.noAnswers')}
          </Text>
        ) : (
          <>
            {chart === 'places' && (
              <Text size="sm" c="dimmed">
                {t('reports.placesAbout')}
              </Text>
            )}
            <QuestionChart question={question} />
            {isAsked(question) && (
              <Group>
                <Anchor component="button" size="sm" mih={24} onClick={() => openSlide(position + 1)}>
                  {t('reports.whoAnswered')}
                </Anchor>
              </Group>
            )}
          </>
        )}
      </Stack>
    </Panel>
  )
}

export function QuestionsTab({ report: { questions, summary } }: ReportProps) {
  const { pages } = useListing(PAGE_SIZE)
  return (
    <>
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        {questions.slice((pages.page - 1) * PAGE_SIZE, pages.page * PAGE_SIZE).map((question) => (
          <QuestionPanel key={question.position} question={question} participants={summary.participants} />
        ))}
      </SimpleGrid>
      <Pages {...pages} totalCount={questions.length} />
    </>
  )
}
