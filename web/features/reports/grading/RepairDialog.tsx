import { Button, Divider, Group, Stack, Switch, Text } from '@mantine/core'
import { type ComponentType, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { getReport } from '#schema/api/reports.ts'
import type { Question } from '#schema/reports/report.ts'
import { useCall } from '../../../app/api.ts'
import { KEY_EDITORS } from '../../../slide-types/key-registry.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { FormError } from '../../../ui/FormError.tsx'
import { Loaded, Loading } from '../../../ui/Loaded.tsx'
import { Worded } from '../../../ui/Worded.tsx'
import { useQuestionName } from '../dashboard/report.ts'
import { RepairList } from './RepairList.tsx'
import { type Repairing, type RunOf, useRepair } from './use-repair.ts'
import { WrongAnswers } from './WrongAnswers.tsx'

/** A report gives the view and the key as plain JSON, in the form that the question's type has. */
const EDITORS = KEY_EDITORS as Partial<
  Record<Question['type'], ComponentType<{ view: unknown; value: unknown; onChange(key: unknown): void }>>
>

function KeyForm({
  question: { type, position, repair },
  repairing,
}: {
  question: Question
  repairing: Repairing
}) {
  const { t } = useTranslation()
  const [key, setKey] = useState(repair?.key)
  const Editor = EDITORS[type]
  if (!Editor || !repair) return null
  return (
    <Stack gap="sm">
      <Editor view={repair.view} value={key} onChange={setKey} />
      <Group>
        <Button
          disabled={key === null || JSON.stringify(key) === JSON.stringify(repair.key)}
          loading={repairing.isPending && repairing.variables.kind === 'key'}
          onClick={() => repairing.mutate({ kind: 'key', position, key })}
        >
          {t('grading.saveKey')}
        </Button>
      </Group>
    </Stack>
  )
}

/** Changes one question's grading, from the room or from the report. Each change takes effect at once. */
export function RepairDialog({ run, position, onClose }: { run: RunOf; position: number; onClose(): void }) {
  const { t } = useTranslation()
  const nameOf = useQuestionName()
  const report = useCall(getReport, { query: run })
  const repairing = useRepair(run)
  return (
    <Dialog title={t('grading.repair')} size="lg" onClose={onClose}>
      <Loaded query={report}>
        {({ questions, repairs }) => {
          const question = questions.find((each) => each.position === position)
          // What was read for an earlier question is shown until the new reading arrives.
          if (!question) return <Loading />
          const made = repairs.filter((each) => each.position === position)
          return (
            <Stack>
              <div>
                <Text fw={600} lineClamp={4}>
                  <Worded text={nameOf(question)} />
                </Text>
                <Text size="sm" c="dimmed" role="status">
                  {question.graded
                    ? t('grading.rightNow', { part: question.right, whole: question.answered })
                    : t('grading.about')}
                </Text>
                <Text size="sm" c="dimmed">
                  {t('grading.sessionOnly')}
                </Text>
              </div>
              {question.repair?.accepts && <WrongAnswers {...{ question, repairing }} />}
              <KeyForm key={JSON.stringify(question.repair?.key)} {...{ question, repairing }} />
              <Divider />
              <Switch
                label={t('grading.void')}
                description={t('grading.voidAbout')}
                checked={question.voided ?? false}
                onChange={({ currentTarget }) =>
                  repairing.mutate({ kind: 'void', position, voided: currentTarget.checked })
                }
              />
              <FormError error={repairing.error} />
              {made.length > 0 && <RepairList repairs={made} />}
            </Stack>
          )
        }}
      </Loaded>
    </Dialog>
  )
}
