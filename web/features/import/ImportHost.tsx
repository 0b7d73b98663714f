import { useWindowEvent } from '@mantine/hooks'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation, useSearchParams } from 'react-router-dom'
import { JobCard } from '../../ui/JobCard.tsx'
import { showJob } from './follow-import.ts'
import { ImportDialog } from './ImportDialog.tsx'
import { closeImport, dropRun, isBusy, type Run, showRun, useImports } from './runs.ts'
import { statusOf } from './status.ts'
import { totalOf } from './total.ts'

const JOB_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/

function ImportCard({ run }: { run: Run }) {
  const { t } = useTranslation()
  const [busy, failed] = [isBusy(run), run.step.is === 'failed']
  const action = busy ? 'progress' : failed ? 'cause' : totalOf(run.batches).nextFrom ? 'rest' : 'summary'
  return (
    <JobCard
      status={busy ? 'pending' : failed ? 'error' : 'ok'}
      title={statusOf(run)}
      subject={run.name}
      action={{ label: t(`import.show.${action}`), run: () => showRun(run) }}
      onClose={() => dropRun(run.key)}
    />
  )
}

/** The import dialog, and a card for each import that it is not showing. A notification leads to `?import=<job>`. */
export function ImportHost() {
  const [runs, dialog] = [useImports((state) => state.runs), useImports((state) => state.dialog)]
  const { pathname } = useLocation()
  const [params, setParams] = useSearchParams()
  const jobId = params.get('import')

  // biome-ignore lint/correctness/useExhaustiveDependencies: the dialog belongs to the page that opened it
  useEffect(() => closeImport, [pathname])
  useEffect(() => {
    if (jobId === null) return
    if (JOB_ID.test(jobId)) showJob(jobId)
    setParams({}, { replace: true })
  }, [jobId, setParams])
  // The next person to sign in here sees none of it.
  useEffect(() => () => useImports.setState(useImports.getInitialState()), [])
  useWindowEvent('beforeunload', (event) => {
    if (useImports.getState().runs.some(({ step }) => step.is === 'uploading')) event.preventDefault()
  })

  return (
    <>
      {runs.map((run) => run.key !== dialog?.runKey && <ImportCard key={run.key} run={run} />)}
      {dialog && <ImportDialog target={dialog.target} />}
    </>
  )
}
