import { Button, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { IconUserOff } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { eraseParticipant, getParticipant } from '#schema/api/reports.ts'
import { call, useCall, useChange } from '../../../app/api.ts'
import { Confirm } from '../../../ui/Confirm.tsx'
import { Dialog } from '../../../ui/Dialog.tsx'
import { Loaded } from '../../../ui/Notice.tsx'
import { Rows } from '../../../ui/Rows.tsx'
import { toast } from '../../../ui/toast.ts'
import { Figure, Figures } from '../Figures.tsx'
import { useFigures } from '../use-figures.ts'
import { AnswerLine } from './Line.tsx'
import { following, type ReportProps, runOf, useQuestionName } from './report.ts'

/** One participant's answers. */
export function PersonDialog({ report, seat, onClose }: ReportProps & { seat: number; onClose(): void }) {
  const { t } = useTranslation()
  const say = useFigures()
  const nameOf = useQuestionName()
  const who = { ...runOf(report), seat }
  const person = useCall(getParticipant, { query: who }, following(report))
  const [asking, { open, close }] = useDisclosure()
  const erase = useChange(() => call(eraseParticipant, { body: who }), {
    onSuccess: () => toast('success', t('reports.erased')),
  })
  const { graded, participants } = report.summary
  return (
    <Dialog title={person.data?.name ?? t('reports.participant')} size="lg" onClose={onClose}>
      <Loaded query={person}>
        {({ name, email, erased, joinedAt, rank, score, right, answers }) => (
          <>
            <Text size="sm" c="dimmed" mb="md">
              {[erased ? t('reports.erased') : email, t('reports.joinedAt', { value: new Date(joinedAt) })]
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
                        name={nameOf(question)}
                        answer={answer}
                        note={key ? t('reports.keyIs', { key }) : undefined}
                      />
                    )
                  )
                })}
              </Rows>
            )}
            {!erased && (
              <Button
                variant="default"
                mt="lg"
                c="var(--mantine-color-error)"
                leftSection={<IconUserOff size={18} />}
                loading={erase.isPending}
                onClick={open}
              >
                {t('reports.erase')}
              </Button>
            )}
            {asking && (
              <Confirm
                title={t('reports.eraseAsk', { name })}
                text={t('reports.eraseText')}
                action={t('bin.erase')}
                onConfirm={() => erase.mutate()}
                onClose={close}
              />
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  )
}
