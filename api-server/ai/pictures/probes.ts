// What `rostra ai-check` does with each source of pictures.

import { ApiError } from '#schema/api/errors.ts'
import { convertPicture } from '../../media/foreign-picture.ts'
import type { GuardedFetch } from '../../platform/guarded-fetch.ts'
import { ProviderFault } from '../providers/call-provider.ts'
import { downloadPicture } from './download.ts'
import type { Draw } from './image-model.ts'
import { searchNow } from './search-cache.ts'
import type { SearchEngine } from './search-engine.ts'

const QUERY = 'mountain lake'
const DOWNLOADS = 4

export interface Probe {
  name: string
  /** Gives a line for the operator, or throws a `ProviderFault`. */
  run(signal: AbortSignal): Promise<string>
}

/** Puts the likely cause before what the service said, which may be cut short. */
const explained =
  ({ causes, urlSetting }: Pick<SearchEngine, 'causes' | 'urlSetting'>) =>
  (error: unknown): never => {
    if (!(error instanceof ProviderFault)) throw error
    const { code, said, status = 0 } = error
    const isAstray = status === 0 || status === 404 || (code === 'provider_rejected' && status < 400)
    const cause = causes[status] ?? (isAstray ? `Check ${urlSetting}` : undefined)
    throw cause ? new ProviderFault(code, `${cause}. ${said}`, error.status) : error
  }

export const searchProbe = (engine: SearchEngine, guardedFetch: GuardedFetch): Probe => ({
  name: engine.name,
  async run(signal) {
    const { pictures } = await searchNow(engine, { query: QUERY, page: 1 }, signal).catch(explained(engine))
    let failure = `It found no pictures for "${QUERY}"`
    for (const { url, credit } of pictures.slice(0, DOWNLOADS)) {
      try {
        const file = await downloadPicture(guardedFetch, url, { home: engine.url, signal })
        const { width, height } = await convertPicture(file)
        return `found ${pictures.length} pictures, and downloaded one of ${width}x${height} (${credit.text})`
      } catch (error) {
        signal.throwIfAborted()
        if (!(error instanceof ApiError)) throw error
        failure = `It searches, but this server cannot download from ${new URL(url).host}: ${error.message}`
      }
    }
    throw new ProviderFault('provider_unreachable', failure)
  },
})

const MODEL_CAUSES = {
  400: 'Check AI_IMAGE_MODEL and AI_IMAGE_EXTRA_BODY',
  401: 'Check AI_IMAGE_API_KEY',
  403: 'The key may not use this model, or the service does not work in this region',
  404: 'Check AI_IMAGE_MODEL and AI_IMAGE_BASE_URL: not every service of text models draws',
  429: 'The account has reached its limit, or has run out of money',
}

export const drawProbe = (draw: Draw, model: string): Probe => ({
  name: 'Image model',
  async run(signal) {
    const file = await draw({ prompt: `A ${QUERY} at dawn`, ratio: 1 }, signal).catch(
      explained({ causes: MODEL_CAUSES, urlSetting: 'AI_IMAGE_BASE_URL' }),
    )
    const { width, height } = await convertPicture(file)
    return `${model} drew a picture of ${width}x${height}`
  },
})
