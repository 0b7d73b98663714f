import { Accordion } from '@mantine/core'
import type { ReactNode } from 'react'
import { useView, useWorkbench } from '../use-workbench.ts'
import classes from './inspector.module.css'

/** Parts of the inspector that fold. Each stays as it was left, whatever is selected next. */
export function Sections({ children }: { children: ReactNode }) {
  const { view } = useWorkbench()
  return (
    <Accordion
      multiple
      value={useView(({ sections }) => sections)}
      onChange={(sections) => view.setState({ sections })}
      transitionDuration={0}
      classNames={{ root: classes.sections, content: classes.section, label: classes.sectionLabel }}
    >
      {children}
    </Accordion>
  )
}

export function Section({ name, title, children }: { name: string; title: string; children: ReactNode }) {
  const isOpen = useView(({ sections }) => sections.includes(name))
  return (
    <Accordion.Item value={name}>
      <Accordion.Control>{title}</Accordion.Control>
      <Accordion.Panel>{isOpen && children}</Accordion.Panel>
    </Accordion.Item>
  )
}
