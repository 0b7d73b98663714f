import {
  SEARCH_LIMITS,
  SEARCH_SOURCES,
  type SearchService,
  type SearchSource,
} from '#schema/api/ai-pictures.ts'
import { ApiError } from '#schema/api/errors.ts'
import { cleanLine } from '#schema/text.ts'
import type { AiConfig } from '../../platform/ai-config.ts'
import type { GuardedFetch } from '../../platform/guarded-fetch.ts'
import { ProviderFault } from '../providers/call-provider.ts'
import { downloadPicture } from './download.ts'
import { type Draw, imageModel } from './image-model.ts'
import { openverse } from './openverse.ts'
import { pexels } from './pexels.ts'
import { drawProbe, type Probe, searchProbe } from './probes.ts'
import { createSearchCache } from './search-cache.ts'
import type { Search, SearchPage } from './search-engine.ts'
import { searxng } from './searxng.ts'

/** A source that is not set up throws `picture_source_off`. */
export interface PictureSources {
  offered: (SearchSource | 'generated')[]
  search(source: SearchSource, search: Search, signal: AbortSignal): Promise<SearchPage>
  /** The unchecked bytes at an address that this service gave. */
  download(service: SearchService, url: string, signal: AbortSignal): Promise<Uint8Array>
  /** Gives a JPEG or a PNG of exactly that ratio. */
  draw: Draw
  probes: Probe[]
}

const off = () => Promise.reject(new ApiError('picture_source_off'))

export function createPictureSources(config: AiConfig, guardedFetch: GuardedFetch): PictureSources {
  /** In the order in which they are tried. */
  const engines = {
    stock: config.pexels ? [pexels(config.pexels)] : [],
    web: [config.searxng && searxng(config.searxng), config.openverse && openverse(config.openverse)].filter(
      (engine) => engine !== undefined,
    ),
  }
  const allEngines = [...engines.stock, ...engines.web]
  const draw = config.image ? imageModel(config.image, config.parallel, guardedFetch) : off
  const cached = createSearchCache()

  return {
    offered: [
      ...SEARCH_SOURCES.filter((source) => engines[source].length > 0),
      ...(config.image ? (['generated'] as const) : []),
    ],
    draw,
    probes: [
      ...(config.image ? [drawProbe(draw, config.image.model)] : []),
      ...allEngines.map((engine) => searchProbe(engine, guardedFetch)),
    ],

    async search(source, search, signal) {
      const query = cleanLine(search.query, SEARCH_LIMITS.queryLength)
      for (const engine of engines[source]) {
        try {
          return await cached(engine, { ...search, query }, signal)
        } catch (error) {
          if (!(error instanceof ProviderFault) || engine === engines[source].at(-1)) throw error
        }
      }
      return off()
    },

    download(service, url, signal) {
      const engine = allEngines.find((each) => each.service === service)
      return engine ? downloadPicture(guardedFetch, url, { home: engine.url, signal }) : off()
    },
  }
}
