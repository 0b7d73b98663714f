import { TypedControls, TypedText } from '../question/Typed.tsx'
import type { PhoneViews } from '../views.ts'
import { Cloud } from './Cloud.tsx'

export const cloudPhone: PhoneViews<'cloud'> = {
  Controls: (props) => <TypedControls {...props} kind="cloud" />,
  Answer: TypedText,
  Tally: Cloud,
}
