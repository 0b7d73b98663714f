import { nanoid } from 'nanoid'
import { connectParticipant, type Participant, type SentAnswer } from '../../live-client/participant.ts'
import { readStored, writeStored } from '../../ui/browser-storage.ts'

function isSentAnswer(value: unknown): value is SentAnswer {
  const { run, round } = Object(value)
  return Number.isInteger(run) && Number.isInteger(round)
}

/**
 * Connects as this browser's participant in a session. The token is stored before it is first sent, so a
 * join whose reply was lost finds its seat again. An unacknowledged answer outlives a reload too.
 */
export function takeSeat(code: string): Participant {
  const stored = readStored(`seat.${code}`)
  const token = typeof stored === 'string' ? stored : nanoid(24)
  writeStored(`seat.${code}`, token)

  const participant = connectParticipant({ origin: location.origin, code }, token)
  const unsent = readStored(`answer.${code}`)
  participant.store.subscribe(({ sending }, before) => {
    if (sending !== before.sending) writeStored(`answer.${code}`, sending)
  })
  if (isSentAnswer(unsent)) void participant.send(unsent)
  return participant
}
