import { TypedControls, TypedText } from '../question/Typed.tsx'
import type { PhoneViews } from '../views.ts'
import { Wall } from './Wall.tsx'

export const wallPhone: PhoneViews<'wall'> = {
  Controls: (props) => <TypedControls {...props} kind="wall" />,
  Answer: TypedText,
  Tally: Wall,
}
