import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { isGroupCode } from '#schema/groups.ts'
import { isSessionCode } from '#schema/live/wire.ts'
import { usePageTitle } from '../../ui/use-page-title.ts'
import { Field, Form } from './Form.tsx'
import { type Fault, lookUp } from './look-up.ts'
import { Screen } from './Screen.tsx'

export function CodePage() {
  const { t } = useTranslation('live')
  const [typed, setTyped] = useState('')
  const [fault, setFault] = useState<Fault>()
  const [busy, setBusy] = useState(false)
  usePageTitle(t('code.title'))

  async function submit() {
    const code = typed.replace(/[\s-]/g, '')
    const [call, page] = isGroupCode(code)
      ? ['group/open-sessions?code', 'join']
      : ['session/check-code?session_code', 'presentation']
    setBusy(true)
    const found = isSessionCode(code) ? await lookUp(`${call}=${code}`) : 'code_invalid'
    setBusy(false)
    if (typeof found === 'string') setFault(found)
    else location.assign(`/${page}/${code}`)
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
