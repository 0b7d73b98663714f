import { IconToggleLeft } from '@tabler/icons-react'
import { setOnlyCorrect } from '#schema/deck/commands/options.ts'
import { setSettings } from '#schema/deck/commands/slides.ts'
import { ChoiceCanvas } from '../choice/ChoiceCanvas.tsx'
import { ScoringFields } from '../ScoringFields.tsx'
import type { EditorViews } from '../views.ts'

export const binaryEditor: EditorViews<'binary'> = {
  icon: IconToggleLeft,
  Canvas: (props) => <ChoiceCanvas {...props} keyControl="radio" markRight={setOnlyCorrect} />,
  Settings: ({ slide, edit }) => (
    <ScoringFields
      settings={slide.settings}
      onChange={edit && ((changes) => edit((doc) => setSettings(doc, slide.id, changes)))}
    />
  ),
}
