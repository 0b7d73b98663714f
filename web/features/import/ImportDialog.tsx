import { Stack, VisuallyHidden } from '@mantine/core'
import { useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { Dialog } from '../../ui/Dialog.tsx'
import { PublicNote } from '../plans/PublicNote.tsx'
import classes from './Import.module.css'
import { ImportFailure } from './ImportFailure.tsx'
import { ImportProgress } from './ImportProgress.tsx'
import { ImportSources } from './ImportSources.tsx'
import { ImportSummary } from './ImportSummary.tsx'
import { closeImport, isBusy, type Target, useShownRun } from './runs.ts'
import { statusOf } from './status.ts'

/** Asks for a file or a text, shows the job's progress, and then its summary. */
export function ImportDialog({ target }: { target: Target }) {
  const { t } = useTranslation()
  const run = useShownRun()
  const isWaiting = run !== undefined && isBusy(run)
  const body = useRef<HTMLDivElement>(null)
  // biome-ignore lint/correctness/useExhaustiveDependencies: the control that had the focus goes with each step
  useEffect(() => {
    const next = body.current?.querySelector<HTMLElement>('[data-autofocus]') ?? body.current
    next?.focus({ preventScroll: true })
  }, [isWaiting])

  return (
    <Dialog
      onClose={closeImport}
      title={t(target.presentationId ? 'import.titleAppend' : 'import.title')}
      size="lg"
      returnFocus={false}
    >
      <Stack ref={body} tabIndex={-1} className={classes.body}>
        {!target.presentationId && !run?.batches.length && <PublicNote />}
        {run && run.batches.length > 0 ? (
          <ImportSummary run={run} />
        ) : run && isWaiting ? (
          <ImportProgress run={run} />
        ) : (
          <>
            {run && <ImportFailure run={run} />}
            <ImportSources target={target} />
          </>
        )}
      </Stack>
      <VisuallyHidden role="status">{run && run.step.is !== 'failed' && statusOf(run)}</VisuallyHidden>
    </Dialog>
  )
}
