import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Guest } from '#schema/live/views/personal.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Participant } from '../../live-client/participant.ts'
import { readStored, writeStored } from '../../ui/browser-storage.ts'
import { Field, Form } from './Form.tsx'

function rememberedName(): string {
  const name = readStored('username')
  return typeof name === 'string' ? name : ''
}

export function JoinForm({ participant, guest }: { participant: Participant; guest: Guest }) {
  const { t } = useTranslation('live')
  const [name, setName] = useState(rememberedName)
  const [email, setEmail] = useState('')
  const [fault, setFault] = useState<'name_invalid' | 'email_invalid'>()
  const [busy, setBusy] = useState(false)

  async function submit() {
    setBusy(true)
    const refusal = await (guest.anonymous ? participant.join('') : participant.join(name, email))
    setBusy(false)
    // Any other refusal comes with a `me` that replaces this form.
    setFault(refusal === 'name_invalid' || refusal === 'email_invalid' ? refusal : undefined)
    if (!refusal && !guest.anonymous) writeStored('username', name.trim())
  }

  return (
    <Form
      title={guest.deckName}
      text={t(guest.anonymous ? 'join.anonymous' : 'join.text')}
      note={guest.closesAt ? t('openUntil', { value: new Date(guest.closesAt) }) : undefined}
      action={t('join.action')}
      busy={busy}
      error={fault && t(`faults.${fault}`)}
      onSubmit={submit}
    >
      {!guest.anonymous && (
        <>
          <Field
            label={t('join.name')}
            value={name}
            onChange={setName}
            maxLength={LIMITS.seatNameLength}
            autoComplete="name"
            aria-invalid={fault === 'name_invalid'}
            // In a frame it would pull the page around it down here.
            autoFocus={window === top}
          />
          <Field
            label={t('join.email')}
            value={email}
            onChange={setEmail}
            maxLength={LIMITS.emailLength}
            inputMode="email"
            autoComplete="email"
            autoCapitalize="none"
            aria-invalid={fault === 'email_invalid'}
          />
        </>
      )}
    </Form>
  )
}
