import { Modal, type ModalProps } from '@mantine/core'
import { useEffect, useState } from 'react'

/** A modal that is open for as long as it is mounted, and then gives the focus back. */
export function Dialog(props: Omit<ModalProps, 'opened'>) {
  const [opener] = useState(() => document.activeElement)
  useEffect(() => () => (opener instanceof HTMLElement ? opener.focus() : undefined), [opener])
  return <Modal opened {...props} />
}
