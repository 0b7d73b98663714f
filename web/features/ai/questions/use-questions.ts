import { useMutation, useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import type { Difficulty, QuestionKind } from '#schema/ai/question.ts'
import { stopGeneration } from '#schema/api/ai-decks.ts'
import { askAboutMaterial, generateQuestions, getMaterialQuestions } from '#schema/api/ai-questions.ts'
import { hasCode } from '#schema/api/errors.ts'
import { call, refetch, SHOWN_IN_FORM } from '../../../app/api.ts'
import type { OpenDeck } from '../../editor/sync/open-deck.ts'
import { errorOf, WHILE_PENDING } from '../generation.ts'
import { keep, useKept } from '../kept.ts'
import { noteBalance } from '../use-ai-settings.ts'

export const SOURCES = ['topic', 'slides', 'text'] as const

export interface QuestionOrder {
  source: (typeof SOURCES)[number]
  topic: string
  text: string
  kinds: readonly QuestionKind[]
  difficulty: Difficulty
  num: number
  /** Empty for the source's own. */
  lang: string
}

/** How the last request ended. */
interface Outcome {
  error?: unknown
  got?: { done: number; total: number; dropped: number }
}

async function request(opened: OpenDeck, order: QuestionOrder): Promise<Outcome> {
  const { source, topic, text, kinds, difficulty, num } = order
  const shared = { difficulty, num, lang: order.lang || undefined }
  if (source === 'topic') {
    const query = { ...shared, question: topic, prompt_type: kinds[0] ?? '' }
    const { questions, aiTokens } = await call(generateQuestions, { query })
    keep((now) => ({ questions: [...now.questions, ...questions] }))
    noteBalance(aiTokens)
    return { got: { done: questions.length, total: num, dropped: 0 } }
  }
  if (source === 'slides') await opened.whenSaved()
  const about = source === 'slides' ? { presentation_id: opened.id } : { text }
  const started = await call(askAboutMaterial, { body: { ...shared, ...about, prompt_types: [...kinds] } })
  keep(() => ({ asking: started.generationUuid }))
  noteBalance(started.aiTokens)
  return {}
}

/** Asks for questions. They join those that are kept, whether or not the dialog is still open. */
export function useQuestions(opened: OpenDeck) {
  const { questions, asking } = useKept()
  const [outcome, setOutcome] = useState<Outcome>({})
  const start = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: (order: QuestionOrder) => request(opened, order),
    onMutate: () => setOutcome({}),
    onSettled: (ended, error) => setOutcome(ended ?? { error }),
  })
  const query = { generation_uuid: asking ?? '' }
  const { data, error } = useQuery({
    queryKey: [getMaterialQuestions.path, query],
    queryFn: () => call(getMaterialQuestions, { query }),
    enabled: asking !== null,
    // A server that is out of reach ends nothing.
    refetchInterval: ({ state }) => WHILE_PENDING.poll(state.data ?? { status: 'pending' }),
  })
  const stop = useMutation({
    mutationFn: () => call(stopGeneration, { query }),
    onSuccess: () => refetch(getMaterialQuestions),
  })

  useEffect(() => {
    const ended = data?.status === 'pending' ? undefined : data
    if (!asking || (!ended && (!error || hasCode(error, 'unavailable')))) return
    const written = ended?.questions ?? []
    // Another tab may have taken them already.
    keep((now) => (now.asking === asking ? { asking: null, questions: [...now.questions, ...written] } : {}))
    if (ended) noteBalance(ended.aiTokens)
    const got = ended && { done: written.length, total: ended.progress?.total ?? 0, dropped: ended.dropped }
    setOutcome(ended?.status === 'ok' ? { got } : { error: ended ? errorOf(ended) : error })
  }, [asking, data, error])

  return {
    ...outcome,
    questions,
    isBusy: start.isPending || asking !== null,
    progress: asking ? data?.progress : undefined,
    ask: (order: QuestionOrder) => start.mutate(order),
    stop: asking ? () => stop.mutate() : undefined,
  }
}
