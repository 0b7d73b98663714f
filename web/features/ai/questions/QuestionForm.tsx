import { Button, SegmentedControl, SimpleGrid, Stack, Text, Textarea } from '@mantine/core'
import { IconSparkles } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { PRICES } from '#schema/ai/prices.ts'
import { DIFFICULTIES, MIXED_KINDS, QUESTION_KINDS, type QuestionKind } from '#schema/ai/question.ts'
import { tellingSlides } from '#schema/ai/slide-text.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { currentLanguage } from '../../../locales/i18n.ts'
import { Choice } from '../../../ui/Choice.tsx'
import { useDeck, useWorkbench } from '../../editor/use-workbench.ts'
import { LanguageChoice } from '../LanguageChoice.tsx'
import { Price, useCanAfford } from '../Price.tsx'
import { lasting, useLasting } from '../use-lasting.ts'
import { MaterialField } from './MaterialField.tsx'
import { type QuestionOrder, SOURCES } from './use-questions.ts'

const COUNTS = [1, 2, 3, 5, 10, LIMITS.questionsFromMaterial]

type Fields = Omit<QuestionOrder, 'kinds'> & { kind: QuestionKind | 'mixed' }

/** A topic has one kind at a time, fewer questions, and no language of its own to speak of. */
function orderOf({ kind, num, lang, ...fields }: Fields): QuestionOrder {
  const kinds = kind === 'mixed' ? MIXED_KINDS : [kind]
  if (fields.source !== 'topic') return { ...fields, kinds, num, lang }
  return {
    ...fields,
    kinds: kinds.slice(0, 1),
    num: Math.min(num, LIMITS.questionsOnTopic),
    lang: lang || currentLanguage(),
  }
}

const TYPED = lasting<Partial<Fields>>({})

interface QuestionFormProps {
  isBusy: boolean
  hasQuestions: boolean
  onAsk(order: QuestionOrder): void
}

export function QuestionForm({ isBusy, hasQuestions, onAsk }: QuestionFormProps) {
  const { t } = useTranslation()
  const open = useWorkbench().slide()
  const slides = useDeck((deck) => tellingSlides(deck).length)
  const [typed, set] = useLasting(TYPED)
  const [suggested] = useState((): Fields => {
    const kind = QUESTION_KINDS.find((each) => each === open?.type)
    const start = { text: '', difficulty: 'medium', num: 3, lang: '' } as const
    if (open && kind) return { ...start, source: 'topic', topic: open.title, kind }
    return { ...start, source: slides > 0 ? 'slides' : 'topic', topic: '', kind: 'multiple-choice' }
  })
  // The type follows the slide that is open next time.
  useEffect(() => () => set({ kind: undefined }), [set])
  const fields = { ...suggested, ...typed, kind: typed.kind ?? suggested.kind }
  const order = orderOf(fields)
  const { source, topic, text, kinds, num } = order
  const isTopic = source === 'topic'
  const canAfford = useCanAfford(num * PRICES.question)
  const hasSource = {
    topic: topic.trim().length >= LIMITS.topicMin,
    slides: slides > 0,
    text: text.trim() !== '' && text.length <= LIMITS.materialLength,
  }[source]

  return (
    <Stack gap="sm">
      <SegmentedControl
        aria-label={t('ai.questions.source')}
        data={SOURCES.map((value) => ({ value, label: t(`ai.questions.sources.${value}`) }))}
        value={source}
        onChange={(value) => set({ source: value })}
      />
      {isTopic && (
        <Textarea
          label={t('ai.questions.topic')}
          placeholder={t('ai.questions.topicExample')}
          rows={3}
          maxLength={LIMITS.promptLength}
          data-autofocus
          value={topic}
          onChange={({ currentTarget }) => set({ topic: currentTarget.value })}
        />
      )}
      {source === 'slides' && (
        <Text size="sm">
          {slides > 0 ? t('ai.questions.slidesAbout', { count: slides }) : t('errors.no_content_slides')}
        </Text>
      )}
      {source === 'text' && <MaterialField value={text} onChange={(value) => set({ text: value })} />}
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" verticalSpacing="xs">
        <Choice
          label={t('ai.questions.kind')}
          values={isTopic ? QUESTION_KINDS : [...QUESTION_KINDS, 'mixed' as const]}
          value={kinds.length > 1 ? 'mixed' : (kinds[0] ?? 'mixed')}
          nameOf={(kind) => t(kind === 'mixed' ? 'ai.questions.mixed' : `slideTypes.${kind}.name`)}
          onChange={(kind) => set({ kind })}
        />
        <Choice
          label={t('ai.questions.difficulty')}
          values={DIFFICULTIES}
          value={order.difficulty}
          nameOf={(difficulty) => t(`ai.questions.difficulties.${difficulty}`)}
          onChange={(difficulty) => set({ difficulty })}
        />
        <Choice
          label={t('ai.questions.count')}
          values={COUNTS.filter((count) => !isTopic || count <= LIMITS.questionsOnTopic)}
          value={num}
          nameOf={String}
          onChange={(count) => set({ num: count })}
        />
        <LanguageChoice hasSource={!isTopic} value={order.lang} onChange={(lang) => set({ lang })} />
      </SimpleGrid>
      <Price cost={num * PRICES.question} isMost={num > 1} />
      <Button
        variant={hasQuestions ? 'default' : 'filled'}
        leftSection={<IconSparkles size={18} />}
        disabled={!isBusy && !(hasSource && canAfford)}
        loading={isBusy}
        onClick={() => onAsk(order)}
      >
        {t(hasQuestions ? 'ai.questions.more' : 'ai.questions.generate')}
      </Button>
    </Stack>
  )
}
