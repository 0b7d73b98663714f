import { IconMessages } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { EntryFields } from '../question/AskingFields.tsx'
import { QuestionField } from '../question/QuestionField.tsx'
import type { EditorProps, EditorViews } from '../views.ts'
import { Wall } from './Wall.tsx'

function Canvas(props: EditorProps<'wall'>) {
  const { t } = useTranslation()
  const latest = t('onSlide.sampleEntries').split('|')
  return (
    <>
      <QuestionField {...props} />
      <Wall tally={{ latest, count: latest.length }} fills />
    </>
  )
}

export const wallEditor: EditorViews<'wall'> = { icon: IconMessages, Canvas, Settings: EntryFields }
