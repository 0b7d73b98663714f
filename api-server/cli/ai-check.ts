// Tries the operator's services with the product's own prompts. It needs no database, so the server may be running.

import { SLIDE_COUNTS } from '#schema/ai/prices.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { CheckCause } from '#schema/api/operator.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { writeSlide } from '../ai/deck/write-slide.ts'
import { passageFinder } from '../ai/material/passages.ts'
import { asker } from '../ai/model/ask.ts'
import { createChat } from '../ai/model/chat.ts'
import { BRIEF, causeOfModel, OUTLINED, probeOutline } from '../ai/model/probe.ts'
import { createPictureSources } from '../ai/pictures/sources.ts'
import { ProviderFault } from '../ai/providers/call-provider.ts'
import { writeQuestion } from '../ai/questions/write-question.ts'
import type { ModelEndpoint } from '../platform/ai-config.ts'
import type { Config } from '../platform/config.ts'
import { within } from '../platform/deadline.ts'
import { createGuardedFetch } from '../platform/guarded-fetch.ts'
import { hideSecrets } from '../platform/hide-secrets.ts'

type Print = (line: string) => void

const SOURCE =
  'Вода испаряется с поверхности океана под действием солнечного тепла. Пар остывает и собирается в облака.'

const ADVICE: Partial<Record<CheckCause, string>> = {
  key: 'Check the key, and that it may use this model from this country.',
  not_found: 'Check the model’s name, and that the address ends as the API’s does, usually in /v1.',
  context: 'Give the model a context of at least 4,096 tokens for each parallel request.',
  unreachable: 'Check the address, and that the service is running.',
  bad_reply: 'Try a larger model, or turn its reasoning down with AI_EXTRA_BODY.',
}

const adviceFor = (fault: ProviderFault) => ADVICE[causeOfModel(fault)]

function createChecker(config: Config, print: Print) {
  const checker = {
    failed: 0,
    /** Gives the seconds that it took, if it worked. */
    async check(
      name: string,
      run: (signal: AbortSignal) => Promise<string>,
      advise?: typeof adviceFor,
    ): Promise<number | undefined> {
      const start = performance.now()
      try {
        const line = await within(undefined, LIMITS.generationSeconds * 1000, new ApiError('ai_timeout'), run)
        const seconds = (performance.now() - start) / 1000
        print(`ok      ${name} (${seconds.toFixed(1)} s): ${line}`)
        return seconds
      } catch (error) {
        checker.failed++
        const fault = error instanceof ProviderFault ? error : undefined
        print(
          hideSecrets(
            config,
            `FAILED  ${name}: ${fault?.said ?? (error instanceof Error ? error.message : error)}`,
          ),
        )
        const advice = fault && advise?.(fault)
        if (advice) print(`        ${advice}`)
        return undefined
      }
    },
  }
  return checker
}

async function checkText(
  endpoint: ModelEndpoint,
  check: ReturnType<typeof createChecker>['check'],
  print: Print,
) {
  const chat = createChat(endpoint, 1)
  let outline: Awaited<ReturnType<typeof probeOutline>> | undefined
  const outlining = await check('Text, an outline', async (signal) => {
    outline = await probeOutline(chat, signal)
    return `“${outline.title.slice(0, 60)}”, by ${chat.format()}`
  })
  const planned = outline
  if (!planned || outlining === undefined) return
  const writing = await check('Text, a slide', async (signal) => {
    const { words } = await writeSlide(asker(chat, signal), BRIEF, planned, 0, 'cards')
    return `“${Object.values(words).flat(2).at(-1)?.slice(0, 60)}”`
  })
  await check('Text, a question from a source', async (signal) => {
    const order = {
      kind: 'multiple-choice',
      difficulty: 'easy',
      language: 'ru',
      source: SOURCE,
      asked: [],
    } as const
    const { title, passage } = await writeQuestion(asker(chat, signal), {
      ...order,
      findPassage: passageFinder(SOURCE),
    })
    if (!passage) throw new ProviderFault('ai_bad_reply', 'The model does not quote its source word for word')
    return `“${title.slice(0, 60)}”`
  })
  if (writing === undefined) return
  const secondsFor = (slides: number) => (outlining * slides * 0.6) / OUTLINED + writing * (slides - 1)
  const most = SLIDE_COUNTS.findLast((slides) => secondsFor(slides) < LIMITS.generationSeconds)
  print(
    most
      ? `        At this speed, one call at a time, ${most} slides fit the five minutes that a presentation has.`
      : '        At this speed no presentation fits its five minutes, unless calls run in parallel.',
  )
}

/** Says whether something is set up, and all of that works. */
export async function checkAi(config: Config, print: Print): Promise<boolean> {
  const { ai, fetchAllow } = config
  const checker = createChecker(config, print)
  if (ai.text) {
    print(`Text model ${ai.text.model} at ${ai.text.url}`)
    await checkText(ai.text, (name, run) => checker.check(name, run, adviceFor), print)
  }
  const { probes } = createPictureSources(ai, createGuardedFetch(fetchAllow))
  for (const { name, run } of probes) await checker.check(name, run)

  const unset = [
    [ai.text, 'Text: set AI_BASE_URL and AI_MODEL'],
    [ai.image, 'Generated pictures: set AI_IMAGE_MODEL'],
    [ai.pexels, 'Stock photos: set PEXELS_API_KEY'],
    [ai.searxng ?? ai.openverse, 'Web search: set SEARXNG_URL or OPENVERSE=on'],
  ].filter(([service]) => !service)
  for (const [, line] of unset) print(`off     ${line}`)
  return checker.failed === 0 && (ai.text !== undefined || probes.length > 0)
}
