import { Accordion } from '@mantine/core'
import type { ReactNode } from 'react'
import { useView, useWorkbench } from '../use-workbench.ts'
import classes from './inspector.module.css'

/** Parts of the inspector that fold. Each stays as it was left, whatever is selected next. */
export function Folds({ children }: { children: ReactNode }) {
  const { view } = useWorkbench()
  return (
    <Accordion
      multiple
      value={useView(({ unfolded }) => unfolded)}
      onChange={(unfolded) => view.setState({ unfolded })}
      transitionDuration={0}
      classNames={{ root: classes.folds, content: classes.fold, label: classes.foldLabel }}
    >
      {children}
    </Accordion>
  )
}

export function Fold({ name, title, children }: { name: string; title: string; children: ReactNode }) {
  const isOpen = useView(({ unfolded }) => unfolded.includes(name))
  return (
    <Accordion.Item value={name}>
      <Accordion.Control>{title}</Accordion.Control>
      <Accordion.Panel>{isOpen && children}</Accordion.Panel>
    </Accordion.Item>
  )
}
