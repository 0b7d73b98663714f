import { Button, Group, Text, Textarea } from '@mantine/core'
import { type KeyboardEvent, type Ref, useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { CommentRefusal } from '#schema/deck/commands/comments.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { keysOf, keysText } from '../actions/keys.ts'

const SEND_KEYS = 'mod+Enter'
/** The length is shown from here on. */
const NEARLY_FULL = LIMITS.commentLength * 0.9

interface CommentFormProps {
  label: string
  action: string
  text: string
  onChange(text: string): void
  onSend(): CommentRefusal | undefined
  /** A form that was opened by a button can be closed again. */
  onCancel?(): void
  autoFocus?: boolean
  ref?: Ref<HTMLTextAreaElement>
}

export function CommentForm(props: CommentFormProps) {
  const { label, action, text, onChange, onSend, onCancel, autoFocus, ref } = props
  const { t } = useTranslation()
  const [refused, setRefused] = useState<CommentRefusal>()
  const [openedWith] = useState(text)
  // A long text is not cut as it is pasted: its author decides what goes.
  const { length } = text.trim()
  const refusal = length > LIMITS.commentLength ? 'tooLong' : refused
  const limit = refusal === 'tooMany' ? LIMITS.commentsPerDeck : LIMITS.commentLength

  const form = useRef<HTMLFormElement>(null)
  useEffect(() => {
    if (!autoFocus) return
    form.current?.querySelector('textarea')?.setSelectionRange(openedWith.length, openedWith.length)
    form.current?.scrollIntoView({ block: 'nearest' })
  }, [autoFocus, openedWith])

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return
    if (keysOf(event) === SEND_KEYS) {
      event.preventDefault()
      setRefused(onSend())
    } else if (event.key === 'Escape' && onCancel) {
      event.stopPropagation()
      // One key must not throw away what was typed.
      if (length === 0 || (autoFocus && text === openedWith)) onCancel()
    }
  }

  return (
    <form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault()
        setRefused(onSend())
      }}
    >
      <Textarea
        ref={ref}
        autosize
        minRows={onCancel ? 2 : 1}
        maxRows={8}
        aria-label={label}
        placeholder={label}
        autoFocus={autoFocus}
        value={text}
        error={refusal && t(`comments.refusals.${refusal}`, { limit })}
        errorProps={{ role: 'alert' }}
        onChange={({ currentTarget }) => {
          setRefused(undefined)
          onChange(currentTarget.value)
        }}
        onKeyDown={onKeyDown}
      />
      {(onCancel || text !== '') && (
        <Group gap="xs" mt="xs" justify="flex-end">
          {(length >= NEARLY_FULL || !onCancel) && (
            <Text size="xs" c="dimmed" mr="auto" visibleFrom={length >= NEARLY_FULL ? undefined : 'sm'}>
              {length >= NEARLY_FULL ? `${length} / ${LIMITS.commentLength}` : keysText([SEND_KEYS])}
            </Text>
          )}
          {onCancel && (
            <Button size="xs" variant="default" onClick={onCancel}>
              {t('cancel')}
            </Button>
          )}
          <Button size="xs" type="submit">
            {action}
          </Button>
        </Group>
      )}
    </form>
  )
}
