import { SimpleGrid, Switch, Text, TextInput } from '@mantine/core'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { z } from 'zod'
import type { createSession } from '#schema/api/sessions.ts'
import type { Mode } from '#schema/live/plan.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'

type Setup = Omit<z.input<typeof createSession.body>, 'id_presentation'>

const DAY_MS = 24 * 60 * 60_000
const ENDS = ['start', 'end'] as const

type Fault = {
  at: (typeof ENDS)[number]
  text: 'launch.halfDate' | 'errors.end_too_early' | 'errors.date_too_far'
}

/** An empty start is now, and an empty end is never. */
function faultOf(fields: Record<Fault['at'], HTMLInputElement | null>): Fault | undefined {
  const [now, timeOf] = [Date.now(), (at: Fault['at']) => new Date(fields[at]?.value ?? '').getTime()]
  for (const at of ENDS) {
    // A date without its time reads as an empty field.
    if (fields[at]?.validity.badInput) return { at, text: 'launch.halfDate' }
    if (fields[at]?.value && !(timeOf(at) <= now + LIMITS.delayedDays * DAY_MS))
      return { at, text: 'errors.date_too_far' }
  }
  return timeOf('end') <= Math.max(now, timeOf('start') || 0)
    ? { at: 'end', text: 'errors.end_too_early' }
    : undefined
}

interface SetupDialogProps {
  mode: Exclude<Mode, 'managed'>
  hasQuiz: boolean
  /** By the deck's own setting. */
  isAnonymous: boolean
  /** By the deck's own setting. Undefined if no question has a time limit. */
  timeLimits: boolean | undefined
  starting: boolean
  onStart(setup: Setup): void
  onClose(): void
}

/** What a self-paced session needs to know before it starts. */
export function SetupDialog({
  mode,
  hasQuiz,
  isAnonymous,
  timeLimits,
  starting,
  onStart,
  onClose,
}: SetupDialogProps) {
  const { t } = useTranslation()
  const [switches, setSwitches] = useState({
    time_limits: timeLimits,
    show_correct: false,
    allow_review: true,
    anonymous: isAnonymous,
  })
  const offered = (['time_limits', 'show_correct', 'allow_review', 'anonymous'] as const).filter(
    (name) => switches[name] !== undefined && (hasQuiz || name !== 'show_correct'),
  )
  const [fault, setFault] = useState<Fault>()
  const fields = { start: useRef<HTMLInputElement>(null), end: useRef<HTMLInputElement>(null) }

  function submit(): void {
    const [start, end] = [fields.start.current, fields.end.current]
    const found = faultOf({ start, end })
    const dateOf = (field: HTMLInputElement | null) =>
      field?.value ? new Date(field.value).toISOString() : null
    setFault(found)
    if (!found) onStart({ mode, ...switches, date_start: dateOf(start), date_end: dateOf(end) })
  }

  return (
    <FormDialog
      title={t(`modes.${mode}.name`)}
      size="lg"
      action={t(`modes.${mode}.action`)}
      state={{ isPending: starting, error: null }}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        {t(`modes.${mode}.how`, { zone: new Intl.DateTimeFormat().resolvedOptions().timeZone })}
      </Text>
      {mode === 'delayed' && (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          {ENDS.map((at) => (
            <TextInput
              key={at}
              ref={fields[at]}
              type="datetime-local"
              label={t(`launch.${at}`)}
              description={t(`launch.${at}About`)}
              error={fault?.at === at && t(fault.text)}
              onChange={() => setFault(undefined)}
            />
          ))}
        </SimpleGrid>
      )}
      {offered.map((name) => (
        <Switch
          key={name}
          label={t(`launch.${name}`)}
          description={t(`launch.${name}About`)}
          checked={switches[name]}
          onChange={() => setSwitches({ ...switches, [name]: !switches[name] })}
        />
      ))}
    </FormDialog>
  )
}
