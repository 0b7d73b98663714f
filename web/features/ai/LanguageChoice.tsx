import { useTranslation } from 'react-i18next'
import { Choice } from '../../ui/Choice.tsx'
import { useAiSettings } from './use-ai-settings.ts'

interface LanguageChoiceProps {
  label?: string
  /** Empty for the source's own. */
  value: string
  hasSource?: boolean
  onChange(code: string): void
}

export function LanguageChoice({ label, hasSource, ...choice }: LanguageChoiceProps) {
  const { t } = useTranslation()
  const names = new Map(useAiSettings().data?.languages.map(({ code, name }) => [code, name]))
  return (
    <Choice
      {...choice}
      label={label ?? t('ai.language')}
      values={[...(hasSource ? [''] : []), ...names.keys()]}
      nameOf={(code) => names.get(code) ?? t('ai.sameLanguage')}
    />
  )
}
