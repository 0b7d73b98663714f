import { TextInput } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine, foldText } from '#schema/text.ts'
import { KeyList } from '../question/KeyList.tsx'
import type { KeyEditorProps } from '../views.ts'

export function OpenKey({ value, onChange }: KeyEditorProps<'open'>) {
  const { t } = useTranslation()
  function write(rows: string[]): void {
    const texts = rows.map((text) => cleanLine(text)).filter((text) => foldText(text) !== '')
    onChange(texts.length > 0 ? texts : null)
  }
  return (
    <KeyList initial={value ?? []} blank="" onChange={write}>
      {(text, { number, isNew }, change) => (
        <TextInput
          flex={1}
          aria-label={t('onSlide.accepted', { number })}
          placeholder={t('onSlide.acceptedPlaceholder')}
          maxLength={LIMITS.answerLength}
          autoFocus={isNew}
          value={text}
          onChange={({ currentTarget }) => change(currentTarget.value)}
        />
      )}
    </KeyList>
  )
}
