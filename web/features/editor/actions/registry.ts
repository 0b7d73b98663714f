import type { Action } from './action.ts'
import { ELEMENT_ACTIONS } from './elements.ts'
import { GENERAL_ACTIONS } from './general.ts'
import { SLIDE_ACTIONS } from './slides.ts'
import { TEXT_ACTIONS } from './text.ts'

/** Of the actions that have the same keys, the first one that is enabled runs. */
export const ACTION_GROUPS = {
  general: GENERAL_ACTIONS,
  text: TEXT_ACTIONS,
  elements: ELEMENT_ACTIONS,
  slides: SLIDE_ACTIONS,
}

const ALL = { ...GENERAL_ACTIONS, ...TEXT_ACTIONS, ...ELEMENT_ACTIONS, ...SLIDE_ACTIONS }

export type ActionId = keyof typeof ALL
export const ACTIONS: Record<ActionId, Action> = ALL
