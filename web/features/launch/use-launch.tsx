import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { checkLaunch, createSession } from '#schema/api/sessions.ts'
import { isUnattended, type Mode } from '#schema/live/plan.ts'
import { call } from '../../app/api.ts'
import { showsCorrect } from '../room/shows-correct.ts'
import { FindingsDialog } from './FindingsDialog.tsx'
import { GroupChoiceDialog } from './GroupChoiceDialog.tsx'
import { SetupDialog } from './SetupDialog.tsx'

/** A deck's id, or how to get one: a public deck is copied first. */
export type Launched = number | (() => Promise<number>)

interface Request {
  mode: Mode
  id_presentation: number
  id_user_group: number | undefined
}

/**
 * Starts a session of a deck and opens its room. It asks first if a class is waiting in an earlier session,
 * or if questions are unfinished, and then for what the mode needs. The caller renders `dialog`.
 */
export function useLaunch(
  deck: Launched,
  onFix: (slideId: string, deckId: number) => void,
  groupId?: number,
) {
  const navigate = useNavigate()
  const [asking, setAsking] = useState<'group' | (Request & { mode: Exclude<Mode, 'managed'> })>()
  const start = useMutation({
    mutationFn: (body: Request & { show_correct?: boolean }) => call(createSession, { body }),
    onSuccess: ({ code }) => navigate(`/room/${code}`),
  })
  const proceed = ({ mode, ...request }: Request) =>
    mode === 'managed'
      ? start.mutate({ ...request, mode, show_correct: showsCorrect() })
      : setAsking({ ...request, mode })
  const check = useMutation({
    async mutationFn({ mode, id_user_group }: Omit<Request, 'id_presentation'>) {
      const id = typeof deck === 'number' ? deck : await deck()
      const found = await call(checkLaunch, { query: { presentation_id: id, id_user_group } })
      const running = isUnattended({ mode }) ? null : found.running
      const findings = running || found.unfinished.length > 0 ? { ...found, running } : null
      return { found, findings, request: { mode, id_user_group, id_presentation: id } }
    },
    onSuccess: ({ findings, request }) => findings ?? proceed(request),
  })
  function close(): void {
    check.reset()
    setAsking(undefined)
  }
  function pick(mode: Mode, id_user_group = groupId): void {
    close()
    check.mutate({ mode, id_user_group })
  }
  const { found, findings, request } = check.data ?? {}
  const dialog =
    asking === 'group' ? (
      <GroupChoiceDialog onPick={pick} onClose={close} />
    ) : asking ? (
      <SetupDialog
        mode={asking.mode}
        hasQuiz={found?.has_quiz ?? true}
        isAnonymous={found?.anonymous ?? false}
        timeLimits={found?.time_limits ?? undefined}
        starting={start.isPending}
        onStart={(setup) => start.mutate({ ...setup, ...asking })}
        onClose={close}
      />
    ) : (
      findings &&
      request && (
        <FindingsDialog
          {...findings}
          starting={start.isPending}
          onStart={() => proceed(request)}
          onClose={close}
          onFix={(slideId) => {
            close()
            onFix(slideId, request.id_presentation)
          }}
        />
      )
    )
  return {
    launch: (mode: Mode) => pick(mode),
    chooseGroup: () => setAsking('group'),
    isPending: check.isPending || start.isPending,
    dialog,
  }
}
