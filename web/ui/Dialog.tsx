import { Modal, type ModalProps } from '@mantine/core'
import { useEffect, useId, useState } from 'react'
import { create } from 'zustand'

/** The open dialogs, the topmost last. Escape closes that one alone. */
const useStack = create<string[]>(() => [])

/** A modal that is open for as long as it is mounted, and then gives the focus back. */
export function Dialog(props: Omit<ModalProps, 'opened'>) {
  const [opener] = useState(() => document.activeElement)
  useEffect(() => () => (opener instanceof HTMLElement ? opener.focus() : undefined), [opener])
  const id = useId()
  useEffect(() => {
    useStack.setState((ids) => [...ids, id], true)
    return () => useStack.setState((ids) => ids.filter((each) => each !== id), true)
  }, [id])
  const isOnTop = useStack((ids) => ids.at(-1) === id)
  return <Modal opened closeOnEscape={isOnTop} {...props} />
}
