import type { Icon } from '@tabler/icons-react'
import { type ComponentType, useState } from 'react'
import { useWorkbench } from '../features/editor/use-workbench.ts'
import type { Workbench } from '../features/editor/workbench.ts'
import { IconButton } from '../ui/IconButton.tsx'

export interface ElementFormProps<Values> {
  /** Absent for an element that is yet to be added. */
  initial?: Values
  onSave(values: Values): void
  onClose(): void
}

interface InsertDialogProps<Values> {
  icon: Icon
  label: string
  Form: ComponentType<ElementFormProps<Values>>
  insert(bench: Workbench, values: Values): void
}

/** A toolbar button for an element that has to be described before it can be added. */
export function InsertDialog<Values>({ icon, label, Form, insert }: InsertDialogProps<Values>) {
  const bench = useWorkbench()
  const [asking, setAsking] = useState(false)
  // After the dialog has given the focus back, so that it goes to the slide.
  const add = (values: Values) => setTimeout(() => insert(bench, values))
  return (
    <>
      <IconButton icon={icon} label={label} onClick={() => setAsking(true)} />
      {asking && <Form onClose={() => setAsking(false)} onSave={add} />}
    </>
  )
}
