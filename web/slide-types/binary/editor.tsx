import { IconToggleLeft } from '@tabler/icons-react'
import { setOnlyCorrect } from '#schema/deck/commands/options.ts'
import { ChoiceCanvas } from '../choice/ChoiceCanvas.tsx'
import { QuizFields } from '../question/QuizFields.tsx'
import type { EditorViews } from '../views.ts'

export const binaryEditor: EditorViews<'binary'> = {
  icon: IconToggleLeft,
  Canvas: (props) => <ChoiceCanvas {...props} keying={{ control: 'radio', markRight: setOnlyCorrect }} />,
  Settings: QuizFields,
}
