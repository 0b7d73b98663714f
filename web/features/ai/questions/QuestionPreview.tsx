import { Checkbox, Text } from '@mantine/core'
import { IconCheck } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import type { GeneratedQuestion } from '#schema/ai/question.ts'
import { withUnit } from '#schema/slide-types/number/read.ts'
import { Worded } from '../../../ui/Worded.tsx'
import classes from './questions.module.css'

interface QuestionPreviewProps {
  question: GeneratedQuestion
  isChosen: boolean
  onToggle(): void
}

function lineOf(
  { type, unit = '' }: GeneratedQuestion,
  { text, pair }: GeneratedQuestion['options'][number],
  at: number,
): string {
  if (type === 'order') return `${at + 1}. ${text}`
  if (type === 'number') return withUnit(pair ? `${text} ± ${pair}` : text, unit)
  return pair ? `${text} → ${pair}` : text
}

export function QuestionPreview({ question, isChosen, onToggle }: QuestionPreviewProps) {
  const { t } = useTranslation()
  const { type, title, options, explanation, passage } = question
  return (
    <li className={classes.question} data-question>
      <Checkbox
        label={
          <b dir="auto">
            <Worded text={title} />
          </b>
        }
        description={t(`slideTypes.${type}.name`)}
        checked={isChosen}
        onChange={onToggle}
      />
      <div className={classes.details}>
        <ul className={classes.options}>
          {options.map((option, at) => (
            <li key={option.text} dir="auto" data-right={option.correct || undefined}>
              {option.correct && <IconCheck size={14} role="img" aria-label={t('ai.questions.right')} />}
              <span>
                <Worded text={lineOf(question, option, at)} />
              </span>
            </li>
          ))}
        </ul>
        {explanation && (
          <Text size="xs" c="dimmed" dir="auto">
            <Worded text={explanation} />
          </Text>
        )}
        {passage && (
          <blockquote className={classes.passage}>
            <b>{t('ai.questions.passage')}:</b> <bdi>{passage}</bdi>
          </blockquote>
        )}
      </div>
    </li>
  )
}
