// Tries the operator's services with the product's own prompts. It needs no database, so the server may be running.

import { SLIDE_COUNTS } from '#schema/ai/prices.ts'
import { ApiError } from '#schema/api/errors.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { writeOutline } from '../ai/deck/outline.ts'
import { writeSlide } from '../ai/deck/write-slide.ts'
import { passageFinder } from '../ai/material/passages.ts'
import { asker } from '../ai/model/ask.ts'
import { createChat } from '../ai/model/chat.ts'
import { createPictureSources } from '../ai/pictures/sources.ts'
import { ProviderFault } from '../ai/providers/call-provider.ts'
import { writeQuestion } from '../ai/questions/write-question.ts'
import type { AiConfig, ModelEndpoint } from '../platform/ai-config.ts'
import type { Config } from '../platform/config.ts'
import { within } from '../platform/deadline.ts'
import { createGuardedFetch } from '../platform/guarded-fetch.ts'

type Print = (line: string) => void

const BRIEF = { topic: 'Круговорот воды в природе', occasion: 'a school lesson', language: 'ru' } as const
const SOURCE =
  'Вода испаряется с поверхности океана под действием солнечного тепла. Пар остывает и собирается в облака.'
const OUTLINED = 3

function adviceFor({ status, said, code }: ProviderFault): string | undefined {
  if (status === 401 || status === 403)
    return 'Check the key, and that it may use this model from this country.'
  if (status === 404)
    return 'Check the model’s name, and that the address ends as the API’s does, usually in /v1.'
  if (/context/.test(said))
    return 'Give the model a context of at least 4,096 tokens for each parallel request.'
  if (code === 'provider_unreachable' && !status) return 'Check the address, and that the service is running.'
  if (code === 'ai_bad_reply') return 'Try a larger model, or turn its reasoning down with AI_EXTRA_BODY.'
  return undefined
}

function createChecker({ text, image, pexels, openverse }: AiConfig, print: Print) {
  const secrets = [text?.key, image?.key, pexels?.key, openverse?.client?.secret]
  const hide = (line: string) =>
    secrets.reduce<string>(
      (shown, secret) => (secret && secret.length > 7 ? shown.replaceAll(secret, '***') : shown),
      line,
    )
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
        print(hide(`FAILED  ${name}: ${fault?.said ?? (error instanceof Error ? error.message : error)}`))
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
  let outline: Awaited<ReturnType<typeof writeOutline>> | undefined
  const outlining = await check('Text, an outline', async (signal) => {
    outline = await writeOutline(asker(chat, signal), BRIEF, OUTLINED, false)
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
export async function checkAi({ ai, fetchAllow }: Config, print: Print): Promise<boolean> {
  const checker = createChecker(ai, print)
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
