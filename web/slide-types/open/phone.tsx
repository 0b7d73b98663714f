import { Worded } from '../../ui/Worded.tsx'
import { TypedControls, TypedText } from '../question/Typed.tsx'
import type { PhoneViews } from '../views.ts'

export const openPhone: PhoneViews<'open'> = {
  Controls: (props) => <TypedControls {...props} kind="open" />,
  Answer: TypedText,
  Key: ({ value }) => <TypedText value={<Worded text={value[0] ?? ''} />} />,
}
