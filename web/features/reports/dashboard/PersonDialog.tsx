import { Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { getParticipant } from '#schema/api/reports.ts'
import { useCall } from '../../../app/api.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { Figure, Figures } from '../../../ui/Figures.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Rows } from '../../../ui/Rows.tsx'
import { Worded } from '../../../ui/Worded.tsx'
import { useFigures } from '../use-figures.ts'
import { EraseButton } from './EraseButton.tsx'
import { AnswerLine } from './Line.tsx'
import { following, type ReportProps, runOf, useQuestionName } from './report.ts'

/** One participant's answers. */
export function PersonDialog({ report, seat, onClose }: ReportProps & { seat: number; onClose(): void }) {
  const { t } = useTranslation(['app', 'live'])
  const say = useFigures()
  const nameOf = useQuestionName()
  const person = useCall(getParticipant, { query: { ...runOf(report), seat } }, following(report))
  const { graded, participants } = report.summary
  return (
    <Dialog title={person.data?.name ?? t('reports.participant')} size="lg" onClose={onClose}>
      <Loaded query={person}>
        {({ name, email, erased, joinedAt, rank, score, right, answers, nickname, team, extraTime }) => (
          <>
            <Text size="sm" c="dimmed" mb="md">
              {[
                erased ? t('reports.erased') : email,
                nickname,
                team && t('live:yourTeam', { team }),
                extraTime && t('extraTime.given', { factor: extraTime }),
                t('reports.joinedAt', { value: new Date(joinedAt) }),
              ]
                .filter(Boolean)
                .join(' · ')}
            </Text>
            {graded > 0 && (
              <Figures>
                <Figure name={t('reports.score')} value={say.number(score)} />
                <Figure name={t('reports.right')} value={say.outOf(right, graded)} />
                {score > 0 && <Figure name={t('reports.rank')} value={say.outOf(rank, participants)} />}
              </Figures>
            )}
            {answers.length > 0 && (
              <Rows>
                {answers.map((answer) => {
                  const question = report.questions.find(({ position }) => position === answer.position)
                  const key = question?.graded && answer.verdict !== 'right' ? question.key : null
                  return (
                    question && (
                      <AnswerLine
                        key={answer.position}
                        name={<Worded text={nameOf(question)} />}
                        {...{ answer, question }}
                        note={key ? t('reports.keyIs', { key }) : undefined}
                      />
                    )
                  )
                })}
              </Rows>
            )}
            {!erased && (
              <EraseButton
                {...{ report, seat, name }}
                marked={report.session.id_user_group !== null}
                mt="lg"
              />
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  )
}
