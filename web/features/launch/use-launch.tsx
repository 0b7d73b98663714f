import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { checkLaunch, createSession } from '#schema/api/sessions.ts'
import { isUnattended, type Mode } from '#schema/live/plan.ts'
import { call } from '../../app/api.ts'
import { showsCorrect } from '../room/shows-correct.ts'
import { FindingsDialog } from './FindingsDialog.tsx'
import { type Setup, SetupDialog } from './SetupDialog.tsx'

/**
 * Starts a session of a deck and opens its room. It asks first if a class is waiting in an earlier session,
 * or if questions are unfinished, and then for what the mode needs. The caller renders `dialog`.
 */
export function useLaunch(deckId: number, onFix: (slideId: string) => void) {
  const navigate = useNavigate()
  const [settingUp, setSettingUp] = useState<Exclude<Mode, 'managed'>>()
  const start = useMutation({
    mutationFn: (setup: Setup) => call(createSession, { body: { id_presentation: deckId, ...setup } }),
    onSuccess: ({ code }) => navigate(`/room/${code}`),
  })
  const proceed = (mode: Mode) =>
    mode === 'managed' ? start.mutate({ show_correct: showsCorrect() }) : setSettingUp(mode)
  const check = useMutation({
    async mutationFn(mode: Mode) {
      const found = await call(checkLaunch, { query: { presentation_id: deckId } })
      const running = isUnattended({ mode }) ? null : found.running
      return running || found.unfinished.length > 0 ? { ...found, running } : null
    },
    onSuccess: (findings, mode) => findings ?? proceed(mode),
  })
  function close(): void {
    check.reset()
    setSettingUp(undefined)
  }
  const dialog = settingUp ? (
    <SetupDialog mode={settingUp} starting={start.isPending} onStart={start.mutate} onClose={close} />
  ) : (
    check.data && (
      <FindingsDialog
        {...check.data}
        starting={start.isPending}
        onStart={() => proceed(check.variables ?? 'managed')}
        onClose={close}
        onFix={(slideId) => {
          close()
          onFix(slideId)
        }}
      />
    )
  )
  return { launch: check.mutate, isPending: check.isPending || start.isPending, dialog }
}
