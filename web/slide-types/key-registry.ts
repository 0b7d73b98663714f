import type { ComponentType } from 'react'
import { ChoiceKey } from './choice/key.tsx'
import { MatchKey } from './match/key.tsx'
import { NumberKey } from './number/key.tsx'
import { OpenKey } from './open/key.tsx'
import { OrderKey } from './order/key.tsx'
import { PinKey } from './pin/key.tsx'
import type { KeyEditorProps, QuizKind } from './views.ts'

/** Each gives null while what has been entered is no key. */
export const KEY_EDITORS: { [Kind in QuizKind]: ComponentType<KeyEditorProps<Kind>> } = {
  'multiple-choice': ChoiceKey,
  binary: ChoiceKey,
  open: OpenKey,
  match: MatchKey,
  order: OrderKey,
  number: NumberKey,
  pin: PinKey,
}
