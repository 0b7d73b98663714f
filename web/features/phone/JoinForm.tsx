import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Refusal } from '#schema/live/messages.ts'
import type { Guest } from '#schema/live/views/personal.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Participant } from '../../live-client/participant.ts'
import { readStored, writeStored } from '../../ui/browser-storage.ts'
import { Field, Form } from './Form.tsx'
import { linkedPass } from './seat.ts'
import { TeamChoice } from './TeamChoice.tsx'

const FAULTS = [
  'name_invalid',
  'profane',
  'email_invalid',
  'not_member',
  'name_unlisted',
  'name_shared',
  'seat_taken',
  'link_invalid',
] as const
/** A member learns these only by asking: they depend on whether the member has a seat already. */
const BARS = ['ended', 'entry_closed', 'same_address', 'room_full', 'kicked', 'declined'] as const

function rememberedName(): string {
  const name = readStored('username')
  return typeof name === 'string' ? name : ''
}

export function JoinForm({ participant, guest }: { participant: Participant; guest: Guest }) {
  const { t } = useTranslation('live')
  const { anonymous, membersOnly, nicknames, teams = [] } = guest
  const [name, setName] = useState(rememberedName)
  const [email, setEmail] = useState('')
  const [team, setTeam] = useState<number>()
  const [pass, setPass] = useState(membersOnly && linkedPass())
  const [refusal, setRefusal] = useState<Refusal | null>(null)
  const [busy, setBusy] = useState(false)
  const asksName = !anonymous && !membersOnly
  const asksEmail = membersOnly ? !pass : !anonymous

  async function submit() {
    setBusy(true)
    // A member types an address or a name into the one field.
    const refused = await (membersOnly && asksEmail && !email.includes('@')
      ? participant.join(email, undefined, pass, team)
      : participant.join(asksName ? name : '', asksEmail ? email : undefined, pass, team))
    setBusy(false)
    setRefusal(refused)
    if (refused === 'link_invalid') setPass(undefined)
    if (!refused && asksName) writeStored('username', name.trim())
  }

  // Any other refusal comes with a `me` that replaces this form.
  const [fault, bar] = [FAULTS.find((each) => each === refusal), BARS.find((each) => each === refusal)]
  const intro = membersOnly
    ? anonymous
      ? 'membersAnonymous'
      : pass
        ? 'personal'
        : 'members'
    : anonymous
      ? 'anonymous'
      : nicknames
        ? 'nicknames'
        : 'text'
  return (
    <Form
      title={guest.deckName}
      text={t(`join.${intro}`)}
      note={guest.closesAt ? t('openUntil', { value: new Date(guest.closesAt) }) : undefined}
      action={t('join.action')}
      busy={busy}
      error={
        fault
          ? t(fault === 'email_invalid' && membersOnly ? 'faults.member_invalid' : `faults.${fault}`)
          : bar === 'kicked' || bar === 'declined'
            ? t('faults.seat_out')
            : bar && t(`barred.${bar}.title`)
      }
      onSubmit={submit}
    >
      {asksName && (
        <Field
          label={t(nicknames ? 'join.optionalName' : 'join.name')}
          value={name}
          onChange={setName}
          maxLength={LIMITS.seatNameLength}
          autoComplete="name"
          aria-invalid={fault === 'name_invalid' || fault === 'profane'}
          // In a frame it would pull the page around it down here.
          autoFocus={window === top}
        />
      )}
      {asksEmail && (
        <Field
          label={t(membersOnly ? 'join.memberEmail' : 'join.email')}
          value={email}
          onChange={setEmail}
          maxLength={LIMITS.emailLength}
          inputMode={membersOnly ? 'text' : 'email'}
          autoCorrect="off"
          autoComplete="email"
          autoCapitalize="none"
          aria-invalid={membersOnly ? fault !== undefined : fault === 'email_invalid'}
        />
      )}
      {teams.length > 0 && <TeamChoice {...{ teams, team }} onChange={setTeam} />}
    </Form>
  )
}
