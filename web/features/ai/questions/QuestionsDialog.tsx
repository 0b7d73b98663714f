import { Alert, Button, Center, Group, Loader, Stack, Text } from '@mantine/core'
import { useSet } from '@mantine/hooks'
import { useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { type GeneratedQuestion, questionDraft } from '#schema/ai/question.ts'
import { addQuestions, isUnwritten } from '#schema/deck/commands/questions.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { DialogFooter } from '../../../ui/DialogFooter.tsx'
import { toast } from '../../../ui/toast.ts'
import { planHasRoom } from '../../editor/actions/insert.ts'
import { useWorkbench } from '../../editor/use-workbench.ts'
import { AiFailure } from '../AiFailure.tsx'
import { keep } from '../kept-generations.ts'
import { WithAi } from '../WithAi.tsx'
import { QuestionForm } from './QuestionForm.tsx'
import { QuestionPreview } from './QuestionPreview.tsx'
import classes from './questions.module.css'
import { useQuestions } from './use-questions.ts'

function Questions({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { questions, isBusy, progress, error, got, ask, stop } = useQuestions(bench.opened)
  // By place, as the list only grows until it is emptied.
  const unwanted = useSet<number>()
  const chosen = questions.filter((_, at) => !unwanted.has(at))

  const results = useRef<HTMLDivElement>(null)
  // What has just come may be under earlier questions, or on a phone under the form.
  useEffect(() => {
    const fresh = got
      ? [...(results.current?.querySelectorAll('[data-question]') ?? [])].at(-got.done)
      : undefined
    if (got || error) (fresh ?? results.current)?.scrollIntoView({ block: 'nearest' })
  }, [got, error])

  function leave(left: GeneratedQuestion[]): void {
    keep(() => ({ questions: left }))
    unwanted.clear()
  }

  function insert(): void {
    const drafts = chosen.map(questionDraft)
    const open = bench.slide()
    const isFilled = open && isUnwritten(open) && open.type === drafts[0]?.type
    if (!planHasRoom(bench, drafts.slice(isFilled ? 1 : 0))) return
    const ids =
      bench.opened.step((doc) => addQuestions(doc, bench.deck().slides, bench.slide()?.id, drafts)) ?? []
    if (ids.length < drafts.length) toast('warning', t('errors.deck_full'))
    leave(chosen.slice(ids.length))
    bench.showSlides(ids.slice(0, 1))
    onClose()
  }

  return (
    <div className={classes.columns}>
      <QuestionForm isBusy={isBusy} hasQuestions={questions.length > 0} onAsk={ask} />
      <Stack ref={results} gap="sm" className={classes.results}>
        <AiFailure what="slide" error={error} />
        {got && got.done < got.total && (
          <Alert color="yellow">
            {got.done + got.dropped < got.total
              ? t('ai.questions.fewer', got)
              : t('ai.questions.dropped', { count: got.dropped })}
          </Alert>
        )}
        {isBusy && (
          <Group gap="xs" wrap="nowrap" mih={30}>
            <Loader size={18} />
            <Text size="sm" role="status" flex={1}>
              {t('ai.questions.writing')}
              {progress ? `: ${t('ai.of', progress)}` : '…'}
            </Text>
            <Button variant="default" size="xs" onClick={stop}>
              {t('ai.stop')}
            </Button>
          </Group>
        )}
        {questions.length === 0 ? (
          <Center className={classes.empty} c="dimmed" fz="sm">
            {t('ai.questions.empty')}
          </Center>
        ) : (
          <>
            <ul className={classes.list} aria-label={t('ai.questions.preview')}>
              {[...questions.entries()].map(([at, question]) => (
                <QuestionPreview
                  key={at}
                  question={question}
                  isChosen={!unwanted.has(at)}
                  onToggle={() => unwanted.delete(at) || unwanted.add(at)}
                />
              ))}
            </ul>
            <Text size="xs" c="dimmed" mt="auto">
              {t('ai.checkIt')}
            </Text>
            <DialogFooter>
              <Button variant="default" onClick={() => leave([])}>
                {t('ai.questions.clear')}
              </Button>
              <Button disabled={chosen.length === 0} onClick={insert}>
                {t('ai.questions.insert', { count: chosen.length })}
              </Button>
            </DialogFooter>
          </>
        )}
      </Stack>
    </div>
  )
}

export function QuestionsDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  return (
    <Dialog title={t('ai.questions.open')} size={980} closeOnClickOutside={false} onClose={onClose}>
      <WithAi>{() => <Questions onClose={onClose} />}</WithAi>
    </Dialog>
  )
}
