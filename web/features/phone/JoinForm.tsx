import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Participant } from '../../live-client/participant.ts'
import { readStored, writeStored } from '../../ui/browser-storage.ts'
import { Field, Form } from './Form.tsx'

function rememberedName(): string {
  const name = readStored('username')
  return typeof name === 'string' ? name : ''
}

export function JoinForm({ participant, deckName }: { participant: Participant; deckName: string }) {
  const { t } = useTranslation('live')
  const [name, setName] = useState(rememberedName)
  const [email, setEmail] = useState('')
  const [fault, setFault] = useState<'name_invalid' | 'email_invalid'>()
  const [busy, setBusy] = useState(false)

  async function submit() {
    setBusy(true)
    const refusal = await participant.join(name, email)
    setBusy(false)
    // Any other refusal comes with a `me` that replaces this form.
    setFault(refusal === 'name_invalid' || refusal === 'email_invalid' ? refusal : undefined)
    if (!refusal) writeStored('username', name.trim())
  }

  return (
    <Form
      title={deckName}
      text={t('join.text')}
      action={t('join.action')}
      busy={busy}
      error={fault && t(`faults.${fault}`)}
      onSubmit={submit}
    >
      <Field
        label={t('join.name')}
        value={name}
        onChange={setName}
        maxLength={LIMITS.seatNameLength}
        autoComplete="name"
        aria-invalid={fault === 'name_invalid'}
        autoFocus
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
    </Form>
  )
}
