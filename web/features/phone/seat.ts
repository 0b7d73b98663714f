import { nanoid } from 'nanoid'
import { isPass } from '#schema/groups.ts'
import { connectParticipant, type Participant, type SentAnswer } from '../../live-client/participant.ts'
import { readStored, writeStored } from '../../ui/browser-storage.ts'

function isSentAnswer(value: unknown): value is SentAnswer {
  const { run, round } = Object(value)
  return Number.isInteger(run) && Number.isInteger(round)
}

/** The secret of the personal link that led here, if one did. */
export const linkedPass = (): string | undefined => [location.hash.slice(1)].find(isPass)

/**
 * Connects as this browser's participant in a session. The token is stored before it is first sent, so a
 * join whose reply was lost finds its seat again. An unacknowledged answer outlives a reload too.
 */
export function takeSeat(code: string): Participant {
  // Another member's personal link, on a shared computer, must not lead to this seat.
  const pass = linkedPass()
  if (pass && pass !== readStored(`pass.${code}`)) {
    for (const kept of ['seat', 'answer']) writeStored(`${kept}.${code}`, null)
    writeStored(`pass.${code}`, pass)
  }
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
