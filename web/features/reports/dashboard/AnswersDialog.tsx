import { Text } from '@mantine/core'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { getAnswers } from '#schema/api/reports.ts'
import type { Question } from '#schema/reports/report.ts'
import { useCall } from '../../../app/api.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Pages } from '../../../ui/Pages.tsx'
import { Rows } from '../../../ui/Rows.tsx'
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
  const [page, setPage] = useState(1)
  const { position, key } = question
  const list = useCall(
    getAnswers,
    { query: { ...runOf(report), position, page, limit: PAGE_SIZE } },
    following(report),
  )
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
              <Pages page={page} pageSize={PAGE_SIZE} totalCount={totalCount} onChange={setPage} />
            </>
          )
        }
      </Loaded>
    </Dialog>
  )
}
