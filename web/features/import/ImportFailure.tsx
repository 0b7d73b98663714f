import { Alert, Button } from '@mantine/core'
import { IconAlertTriangle } from '@tabler/icons-react'
import i18next from 'i18next'
import { useTranslation } from 'react-i18next'
import { type ErrorCode, hasCode } from '#schema/api/errors.ts'
import { errorText } from '../../ui/error-text.ts'
import { followJob, importBatch } from './follow-import.ts'
import classes from './Import.module.css'
import { ImportReasons } from './ImportReasons.tsx'
import type { Run, Step } from './runs.ts'

/** The same file may do better another time. */
const PASSING: ErrorCode[] = ['unavailable', 'internal', 'import_failed', 'too_many_imports']
const NO_QUESTIONS: ErrorCode[] = ['wrong_file_type', 'no_questions', 'file_empty']

const isAmong = (error: unknown, codes: ErrorCode[]) => codes.some((code) => hasCode(error, code))

function messageOf({ error, jobId }: Extract<Step, { is: 'failed' }>, isPasted?: boolean): string {
  if (hasCode(error, 'unavailable')) return i18next.t(jobId ? 'import.lostTrack' : 'import.offline')
  if (jobId && hasCode(error, 'not_found')) return i18next.t('import.forgotten')
  return isPasted && isAmong(error, NO_QUESTIONS) ? i18next.t('import.paste.nothing') : errorText(error)
}

/** Why the run's latest batch failed, if it did. */
export function ImportFailure({ run }: { run: Run }) {
  const { t } = useTranslation()
  const { key, name, file, isPasted, step } = run
  if (step.is !== 'failed') return null
  const retry = () => (step.jobId ? followJob(key, step.jobId) : file && importBatch(run, file))
  return (
    <>
      <Alert
        color="red"
        icon={<IconAlertTriangle />}
        title={isPasted || run.batches.length > 0 ? undefined : name}
        classNames={{ body: classes.narrowable, label: classes.name }}
      >
        <div>{messageOf(step, isPasted)}</div>
        {isAmong(step.error, PASSING) && (step.jobId || (file && run.batches.length === 0)) && (
          <Button variant="default" size="xs" mt="xs" onClick={retry}>
            {t('retry')}
          </Button>
        )}
      </Alert>
      <ImportReasons list="skipped" items={step.job?.skipped ?? []} />
    </>
  )
}
