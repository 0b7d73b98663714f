import { useState } from 'react'
import { noteOn, updateNote } from '../sync/local-copies.ts'
import { useWorkbench } from '../use-workbench.ts'

/** A text that outlives its field, and the page. Null when there is none. The caller is keyed by `key`. */
export function useDraft(key: string): [string | null, (text: string | null) => void] {
  const { user, id } = useWorkbench().opened
  const [text, setText] = useState(() => noteOn(user, id).drafts?.[key] ?? null)
  function change(next: string | null): void {
    const { [key]: _replaced, ...others } = noteOn(user, id).drafts ?? {}
    updateNote(user, id, { drafts: next ? { ...others, [key]: next } : others })
    setText(next)
  }
  return [text, change]
}
