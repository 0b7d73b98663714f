import { useMutation, useQuery } from '@tanstack/react-query'
import { useEffect } from 'react'
import type { Difficulty, QuestionKind } from '#schema/ai/question.ts'
import { stopGeneration } from '#schema/api/ai-decks.ts'
import { askAboutMaterial, generateQuestions, getMaterialQuestions } from '#schema/api/ai-questions.ts'
import { hasCode } from '#schema/api/errors.ts'
import { call, refetch } from '../../../app/api.ts'
import type { OpenDeck } from '../../editor/sync/open-deck.ts'
import { errorOf, WHILE_PENDING } from '../generation.ts'
import { keep, useKept } from '../kept-generations.ts'
import { noteBalance } from '../use-ai-settings.ts'
import { lasting, useLasting } from '../use-lasting.ts'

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

/** `hangUp` is that of a call which is under way. */
const REQUEST = lasting<{ outcome: Outcome; hangUp: AbortController | null }>({ outcome: {}, hangUp: null })

async function request(opened: OpenDeck, order: QuestionOrder, signal: AbortSignal): Promise<Outcome> {
  const { source, topic, text, kinds, difficulty, num } = order
  const shared = { difficulty, num, lang: order.lang || undefined }
  if (source === 'topic') {
    const query = { ...shared, question: topic, prompt_type: kinds[0] ?? '' }
    const { questions, aiTokens } = await call(generateQuestions, { query }, { signal, onProgress() {} })
    keep((now) => ({ questions: [...now.questions, ...questions] }))
    noteBalance(aiTokens)
    return { got: { done: questions.length, total: num, dropped: 0 } }
  }
  if (source === 'slides') await opened.whenSaved()
  signal.throwIfAborted()
  const about = source === 'slides' ? { presentation_id: opened.id } : { text }
  const started = await call(askAboutMaterial, { body: { ...shared, ...about, prompt_types: [...kinds] } })
  keep(() => ({ asking: started.generationUuid }))
  noteBalance(started.aiTokens)
  return {}
}

/** Asks for questions. They join those that are kept, whether or not the dialog is still open. */
export function useQuestions(opened: OpenDeck) {
  const { questions, asking } = useKept()
  const [{ outcome, hangUp }, set] = useLasting(REQUEST)

  async function ask(order: QuestionOrder): Promise<void> {
    const mine = new AbortController()
    set({ outcome: {}, hangUp: mine })
    const ended = await request(opened, order, mine.signal).catch((error: unknown) =>
      mine.signal.aborted ? {} : { error },
    )
    set({ outcome: ended, hangUp: null })
  }

  const query = { generation_uuid: asking ?? '' }
  const { data, error } = useQuery({
    queryKey: [getMaterialQuestions.path, query],
    queryFn: () => call(getMaterialQuestions, { query }),
    enabled: asking !== null,
    // A failed check ends nothing: the questions may be paid for.
    refetchInterval: ({ state }) => WHILE_PENDING.poll(state.data ?? { status: 'pending' }),
  })
  const stop = useMutation({
    mutationFn: () => call(stopGeneration, { query }),
    onSuccess: () => refetch(getMaterialQuestions),
  })

  useEffect(() => {
    const ended = data?.status === 'pending' ? undefined : data
    if (!asking || !(ended || hasCode(error, 'generation_not_found'))) return
    const written = ended?.questions ?? []
    // Another tab may have taken them already.
    keep((now) => (now.asking === asking ? { asking: null, questions: [...now.questions, ...written] } : {}))
    if (ended) noteBalance(ended.aiTokens)
    const got = ended && { done: written.length, total: ended.progress?.total ?? 0, dropped: ended.dropped }
    set({ outcome: ended?.status === 'ok' ? { got } : { error: ended ? errorOf(ended) : error } })
  }, [asking, data, error, set])

  useEffect(() => () => set({ outcome: {} }), [set])

  return {
    ...outcome,
    questions,
    isBusy: hangUp !== null || asking !== null,
    progress: asking ? data?.progress : undefined,
    ask,
    stop: () => (asking ? stop.mutate() : hangUp?.abort()),
  }
}
