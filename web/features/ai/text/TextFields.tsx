import { Chip, Group, SimpleGrid, Textarea, TextInput } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { TEXT_FORMS, TONES } from '#schema/api/ai-text.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { Choice } from '../../../ui/Choice.tsx'
import { LanguageChoice } from '../LanguageChoice.tsx'
import { TASKS, type TextOrder } from './text-order.ts'

interface TextFieldsProps {
  order: TextOrder
  /** The selected text, if there is one. */
  before: string
  set(changes: Partial<TextOrder>): void
}

export function TextFields({ order, before, set }: TextFieldsProps) {
  const { t } = useTranslation()
  const { task } = order
  return (
    <>
      {before && (
        <Group gap={6} role="radiogroup" aria-label={t('ai.text.task')}>
          {TASKS.map((each) => (
            <Chip
              key={each}
              type="radio"
              name="task"
              checked={each === task}
              onChange={() => set({ task: each })}
            >
              {t(`ai.text.tasks.${each}`)}
            </Chip>
          ))}
        </Group>
      )}
      {task === 'create' ? (
        <>
          <TextInput
            label={t('ai.text.topic')}
            maxLength={LIMITS.promptLength}
            data-autofocus
            value={order.topic}
            onChange={({ currentTarget }) => set({ topic: currentTarget.value })}
          />
          <TextInput
            label={t('ai.text.wishes')}
            placeholder={t('ai.text.wishesExample')}
            maxLength={LIMITS.promptLength}
            value={order.wishes}
            onChange={({ currentTarget }) => set({ wishes: currentTarget.value })}
          />
          <SimpleGrid cols={2} spacing="xs">
            <Choice
              label={t('ai.text.form')}
              values={TEXT_FORMS}
              value={order.form}
              nameOf={(form) => t(`ai.text.forms.${form}`)}
              onChange={(form) => set({ form })}
            />
            <LanguageChoice value={order.lang} onChange={(lang) => set({ lang })} />
          </SimpleGrid>
        </>
      ) : (
        <Textarea
          label={t('ai.text.before')}
          variant="filled"
          dir="auto"
          readOnly
          autosize
          maxRows={4}
          value={before}
        />
      )}
      {task === 'rewrite' && (
        <Choice
          label={t('ai.text.tone')}
          values={TONES}
          value={order.tone}
          nameOf={(tone) => t(`ai.text.tones.${tone}`)}
          onChange={(tone) => set({ tone })}
        />
      )}
      {task === 'translate' && (
        <LanguageChoice label={t('ai.text.into')} value={order.into} onChange={(into) => set({ into })} />
      )}
    </>
  )
}
