import { Anchor, Group, Image, SimpleGrid, Stack, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { pictureUrl } from '#schema/picture.ts'
import { isAsked, type Question } from '#schema/reports/report.ts'
import { Pages } from '../../../ui/Pages.tsx'
import { useListing } from '../../../ui/use-listing.ts'
import { Worded } from '../../../ui/Worded.tsx'
import { Mark, toneOf } from '../Mark.tsx'
import { Panel } from '../Panel.tsx'
import { useFigures } from '../use-figures.ts'
import { type ReportProps, useOpened, useQuestionName } from './report.ts'
import { Votes } from './Votes.tsx'

const PAGE_SIZE = 20

function QuestionPanel({ question, report }: ReportProps & { question: Question }) {
  const { t } = useTranslation()
  const say = useFigures()
  const [, openSlide] = useOpened('slide')
  const [, openRepair] = useOpened('repair')
  const { voided, hidden, explanation, repair, first } = question
  const { position, type, picture, open, key, answered, partly, accuracy, averageMs, chart, rows } = question
  const [{ participants }, isRepaired] = [
    report.summary,
    report.repairs.some((each) => each.position === position),
  ]
  const facts = [
    t(`slideTypes.${type}.name`),
    isAsked(question)
      ? t('reports.answered', { part: answered, whole: participants })
      : t('reports.spins', { count: answered }),
    partly > 0 && t('reports.partlyRight', { total: partly }),
    averageMs !== null && t('reports.inTime', { time: say.time(averageMs) }),
    open && t('reports.stillOpen'),
    hidden && t('entries.hiddenCount', { total: hidden }),
    isRepaired && !voided && t('grading.repaired'),
  ]
  const isKeyShown = chart === 'places' || rows.some(({ right }) => right)
  return (
    <Panel
      title={useQuestionName()(question)}
      about={facts.filter(Boolean).join(' · ')}
      aside={
        voided ? (
          <Mark tone="none">{t('grading.voided')}</Mark>
        ) : (
          accuracy !== null && (
            <Mark tone={toneOf(accuracy)} title={t('reports.accuracy')}>
              {t('reports.rightShare', { share: say.percent(accuracy) })}
            </Mark>
          )
        )
      }
    >
      <Stack gap="sm">
        {picture && !(chart === 'pins' && answered > 0) && (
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
        {key && (!isKeyShown || answered === 0 || repair?.accepts) && (
          <Text size="sm">
            <Worded text={t('reports.keyIs', { key })} />
          </Text>
        )}
        {answered === 0 && !first ? (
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
            <Votes question={question} />
          </>
        )}
        {explanation && (
          <Text size="sm" c="dimmed">
            <Worded text={explanation} />
          </Text>
        )}
        <Group gap="0 var(--space-5)">
          {isAsked(question) && answered > 0 && (
            <Anchor component="button" size="sm" mih={24} onClick={() => openSlide(position + 1)}>
              {t('reports.whoAnswered')}
            </Anchor>
          )}
          {repair && (
            <Anchor component="button" size="sm" mih={24} onClick={() => openRepair(position + 1)}>
              {t('grading.repair')}
            </Anchor>
          )}
        </Group>
      </Stack>
    </Panel>
  )
}

export function QuestionsTab({ report }: ReportProps) {
  const { questions } = report
  const { pages } = useListing(PAGE_SIZE)
  return (
    <>
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        {questions.slice((pages.page - 1) * PAGE_SIZE, pages.page * PAGE_SIZE).map((question) => (
          <QuestionPanel key={question.position} {...{ question, report }} />
        ))}
      </SimpleGrid>
      <Pages {...pages} totalCount={questions.length} />
    </>
  )
}
