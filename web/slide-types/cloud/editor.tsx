import { IconCloud } from '@tabler/icons-react'
import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { EntryFields } from '../question/AskingFields.tsx'
import { QuestionField } from '../question/QuestionField.tsx'
import type { EditorProps, EditorViews } from '../views.ts'
import { Cloud } from './Cloud.tsx'

function Canvas(props: EditorProps<'cloud'>) {
  const { t } = useTranslation()
  const sample = t('onSlide.sampleWords')
  const words = useMemo(
    () => sample.split('|').map((text, index) => ({ text, count: Math.ceil(8 / (index + 1)) })),
    [sample],
  )
  return (
    <>
      <QuestionField {...props} />
      <Cloud tally={{ words, distinct: words.length }} fills />
    </>
  )
}

export const cloudEditor: EditorViews<'cloud'> = { icon: IconCloud, Canvas, Settings: EntryFields }
