import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { isSessionCode } from '#schema/live/wire.ts'
import { usePageTitle } from '../../ui/use-page-title.ts'
import { Field, Form } from './Form.tsx'
import { Screen } from './Screen.tsx'

type Fault = 'code_invalid' | 'not_found' | 'too_many_attempts' | 'unreachable'

async function checkCode(code: string): Promise<Fault | undefined> {
  if (!isSessionCode(code)) return 'code_invalid'
  const response = await fetch(`/api/session/check-code?session_code=${code}`).catch(() => undefined)
  if (response?.ok) return undefined
  return response?.status === 404
    ? 'not_found'
    : response?.status === 429
      ? 'too_many_attempts'
      : 'unreachable'
}

export function CodePage() {
  const { t } = useTranslation('live')
  const [typed, setTyped] = useState('')
  const [fault, setFault] = useState<Fault>()
  const [busy, setBusy] = useState(false)
  usePageTitle(t('code.title'))

  async function submit() {
    const code = typed.replace(/[\s-]/g, '')
    setBusy(true)
    const found = await checkCode(code)
    setBusy(false)
    setFault(found)
    if (!found) location.assign(`/presentation/${code}`)
  }

  return (
    <Screen>
      <Form
        title={t('code.title')}
        text={t('code.text')}
        action={t('code.action')}
        busy={busy}
        error={fault && t(`faults.${fault}`)}
        onSubmit={submit}
      >
        <Field
          label={t('code.label')}
          value={typed}
          onChange={setTyped}
          inputMode="numeric"
          autoComplete="off"
          maxLength={16}
          autoFocus
        />
      </Form>
    </Screen>
  )
}
