import { Checkbox, Text } from '@mantine/core'
import { IconCheck } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import type { GeneratedQuestion } from '#schema/ai/question.ts'
import classes from './questions.module.css'

interface QuestionPreviewProps {
  question: GeneratedQuestion
  isChosen: boolean
  onToggle(): void
}

export function QuestionPreview({ question, isChosen, onToggle }: QuestionPreviewProps) {
  const { t } = useTranslation()
  const { type, title, options, explanation, passage } = question
  return (
    <li className={classes.question} data-question>
      <Checkbox
        label={<b dir="auto">{title}</b>}
        description={t(`slideTypes.${type}.name`)}
        checked={isChosen}
        onChange={onToggle}
      />
      <div className={classes.details}>
        <ul className={classes.options}>
          {options.map(({ text, pair, correct }, at) => (
            <li key={text} dir="auto" data-right={correct || undefined}>
              {correct && <IconCheck size={14} role="img" aria-label={t('ai.questions.right')} />}
              {type === 'order' ? `${at + 1}. ${text}` : pair ? `${text} → ${pair}` : text}
            </li>
          ))}
        </ul>
        {passage ? (
          <blockquote className={classes.passage}>
            <b>{t('ai.questions.passage')}:</b> <bdi>{passage}</bdi>
          </blockquote>
        ) : (
          <Text size="xs" c="dimmed" dir="auto">
            {explanation}
          </Text>
        )}
      </div>
    </li>
  )
}
