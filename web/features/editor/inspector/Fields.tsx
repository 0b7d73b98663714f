import { MantineThemeProvider } from '@mantine/core'
import type { ReactNode } from 'react'
import { useWritable } from '../use-workbench.ts'
import classes from './inspector.module.css'

const SMALL = { defaultProps: { size: 'xs' } }
const COMPACT = {
  components: {
    Button: SMALL,
    NativeSelect: SMALL,
    NumberInput: SMALL,
    Switch: SMALL,
    Textarea: SMALL,
    TextInput: SMALL,
  },
}

/** A column of small controls, all of which are off for a reader. */
export function Fields({ children }: { children: ReactNode }) {
  return (
    <MantineThemeProvider inherit theme={COMPACT}>
      <fieldset className={classes.fields} disabled={!useWritable()}>
        {children}
      </fieldset>
    </MantineThemeProvider>
  )
}
