// Answering by typing, on a phone.
import { type FormEvent, type KeyboardEvent, type ReactNode, useId, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import type { ControlsProps } from '../views.ts'
import classes from './phone.module.css'

type TypedKind = 'open' | 'wall' | 'cloud'

export function TypedText({ value }: { value: ReactNode }) {
  return (
    <p className={classes.pick} data-plain>
      {value}
    </p>
  )
}

export function TypedControls({
  kind,
  view,
  sent,
  busy,
  draft,
  onAnswer,
  onDraft,
}: ControlsProps<TypedKind> & { kind: TypedKind }) {
  const { t } = useTranslation('live')
  const [text, setText] = useState(draft ?? '')
  const sentId = useId()
  const entries = 'entries' in view ? view.entries : 1
  const isReady = !busy && cleanLine(text) !== ''
  function type(typed: string): void {
    setText(typed)
    onDraft(cleanLine(typed) ? typed : null)
  }
  async function submit(event: FormEvent | KeyboardEvent): Promise<void> {
    event.preventDefault()
    if (!isReady) return
    // Emptied at once, so that the next entry can be typed while this one travels.
    type('')
    if (!(await onAnswer(cleanLine(text)))) setText((now) => now || text)
  }
  return (
    <form className={classes.typed} onSubmit={submit}>
      {sent.length > 0 && (
        <p id={sentId} className={classes.hint}>
          {t('entriesSent', { sent: sent.length, entries })}: {sent.join(' · ')}
        </p>
      )}
      <textarea
        className={classes.field}
        aria-label={t('yourAnswer')}
        aria-describedby={sent.length > 0 ? sentId : undefined}
        placeholder={t(`typeHere.${kind}`)}
        rows={kind === 'wall' ? 3 : 1}
        maxLength={LIMITS.answerLength}
        enterKeyHint="send"
        autoComplete="off"
        // A keyboard's corrections would answer a spelling question.
        {...(kind === 'open' && { autoCorrect: 'off', autoCapitalize: 'none', spellCheck: false })}
        value={text}
        onChange={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && submit(event)}
      />
      <BigButton type="submit" disabled={!isReady}>
        {t(kind === 'open' ? 'send' : 'sendEntry')}
      </BigButton>
    </form>
  )
}
