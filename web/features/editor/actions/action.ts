import type { Icon } from '@tabler/icons-react'
import type { Workbench } from '../workbench.ts'

/** Something that a shortcut, a menu or a button does. Its id is the key of its name in the locales. */
export interface Action {
  icon?: Icon
  /** Such as `mod+shift+z`, where `mod` is Ctrl or ⌘. The first one is shown. */
  keys?: readonly string[]
  /** The browser turns the keys into an event of its own, and the action listens for that. */
  native?: true
  /** It changes nothing, so a reader may do it too. */
  reads?: true
  /** Its keys work while a slide's text has the caret. */
  whileTyping?: true
  enabled?(bench: Workbench): boolean
  /** `keys` are those that were pressed, if any were. */
  run(bench: Workbench, keys?: string): void
}

export function isEnabled(action: Action, bench: Workbench): boolean {
  return (action.reads ?? bench.opened.store.getState().writable) && (action.enabled?.(bench) ?? true)
}
