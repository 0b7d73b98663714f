import { Textarea } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '#schema/plans/limits.ts'
import { changeOf } from '../SettingSwitch.tsx'
import type { EditorProps, QuizKind } from '../views.ts'

export function ExplanationField(props: EditorProps<QuizKind>) {
  const { t } = useTranslation()
  const change = changeOf(props)
  return (
    <Textarea
      label={t('settings.explanation')}
      description={t('settings.explanationAbout')}
      rows={3}
      resize="vertical"
      maxLength={LIMITS.explanationLength}
      disabled={!change}
      value={props.slide.settings.explanation}
      onChange={({ currentTarget }) => change?.({ explanation: currentTarget.value })}
    />
  )
}
