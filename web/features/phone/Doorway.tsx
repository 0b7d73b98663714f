import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Me, Seated } from '#schema/live/views/personal.ts'
import type { Participant } from '../../live-client/participant.ts'
import { Message } from '../../ui/stage/Message.tsx'
import { JoinForm } from './JoinForm.tsx'
import { Screen } from './Screen.tsx'
import { linkedPass } from './seat.ts'

interface DoorwayProps {
  participant: Participant
  me: Exclude<Me, Seated>
  banner: string | undefined
  /** Leads to another session. */
  wayOut: ReactNode
}

/** Every screen of someone who has no seat in the room, or not yet. */
export function Doorway({ participant, me, banner, wayOut }: DoorwayProps) {
  const { t } = useTranslation('live')
  const guest = me.status === 'guest' ? me : undefined
  // A member may have a seat to come back to, however closed the room is to newcomers.
  const mayReturn =
    guest?.membersOnly && guest.barred !== 'too_early' && (guest.barred !== 'ended' || linkedPass())
  const barred = me.status === 'guest' ? (mayReturn ? null : me.barred) : me.status
  const isTemporary = barred === 'waiting' || barred === 'too_early'
  const value = barred === 'too_early' ? guest?.opensAt : guest?.closesAt
  const reason = barred === 'ended' && value && value <= participant.now() ? 'too_late' : barred
  return (
    <Screen look={guest?.look} banner={banner}>
      {reason ? (
        <Message
          glyph={isTemporary ? 'clock' : barred === 'ended' ? 'flag' : 'lock'}
          title={t(`barred.${reason}.title`)}
          text={t(`barred.${reason}.text`, {
            value: new Date(value ?? 0),
            name: me.status === 'guest' ? me.deckName : me.name,
          })}
        >
          {!isTemporary && wayOut}
        </Message>
      ) : (
        guest && <JoinForm participant={participant} guest={guest} />
      )}
    </Screen>
  )
}
