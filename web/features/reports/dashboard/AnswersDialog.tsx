import { Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { getAnswers } from '#schema/api/reports.ts'
import type { Question } from '#schema/reports/report.ts'
import { useCall } from '../../../app/api.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Pages } from '../../../ui/Pages.tsx'
import { Rows } from '../../../ui/Rows.tsx'
import { usePages } from '../../../ui/use-pages.ts'
import { Worded } from '../../../ui/Worded.tsx'
import { HideButtons } from './HideButtons.tsx'
import { AnswerLine } from './Line.tsx'
import { following, type ReportProps, runOf, useQuestionName } from './report.ts'

const PAGE_SIZE = 50

/** Who answered what to one question, in the order in which they did. */
export function AnswersDialog({
  report,
  question,
  onClose,
}: ReportProps & { question: Question; onClose(): void }) {
  const { t } = useTranslation()
  const { query, pages } = usePages(PAGE_SIZE)
  const { position, key } = question
  const list = useCall(getAnswers, { query: { ...runOf(report), position, ...query } }, following(report))
  return (
    <Dialog title={<Worded text={useQuestionName()(question)} />} size="lg" onClose={onClose}>
      {key && (
        <Text size="sm" c="var(--good)" mb="md">
          <Worded text={t('reports.keyIs', { key })} />
        </Text>
      )}
      <Loaded query={list}>
        {({ answers, totalCount }) =>
          totalCount === 0 ? (
            <Text c="dimmed">{t('reports.noAnswers')}</Text>
          ) : (
            <>
              <Rows>
                {answers.map((answer) => (
                  <AnswerLine
                    key={answer.seat}
                    name={answer.name}
                    {...{ answer, question }}
                    after={question.typed && <HideButtons {...{ report, answer }} />}
                  />
                ))}
              </Rows>
              <Pages {...pages} totalCount={totalCount} />
            </>
          )
        }
      </Loaded>
    </Dialog>
  )
}
