import { LRUCache } from 'lru-cache'
import { DAY_MS } from '#schema/durations.ts'
import { foldText } from '#schema/text.ts'
import { untilAborted, withDeadline } from '../../platform/deadline.ts'
import { ProviderFault } from '../providers/call-provider.ts'
import type { Search, SearchEngine, SearchPage } from './search-engine.ts'

const SEARCH_MS = 12_000
const KEPT_MS = DAY_MS
const KEPT_CHARACTERS = 8_000_000

export async function searchNow(
  engine: SearchEngine,
  search: Search,
  signal?: AbortSignal,
): Promise<SearchPage> {
  const late = new ProviderFault('provider_unreachable', `No answer in ${SEARCH_MS / 1000} s`)
  const page = await withDeadline({ ms: SEARCH_MS, late, signal }, (limited) =>
    engine.search(search, limited),
  )
  return { ...page, service: engine.service }
}

/** Pexels allows 200 searches an hour, and a class asks for the same things. */
export function createSearchCache() {
  const pages = new LRUCache<string, SearchPage>({
    ttl: KEPT_MS,
    maxSize: KEPT_CHARACTERS,
    sizeCalculation: (page, key) => JSON.stringify(page).length + key.length,
  })
  /** Callers share a search, so no one of them can call it off. */
  const running = new Map<string, Promise<SearchPage>>()

  async function fill(key: string, engine: SearchEngine, search: Search): Promise<SearchPage> {
    const page = await searchNow(engine, search).finally(() => running.delete(key))
    pages.set(key, page)
    return page
  }

  return async (engine: SearchEngine, search: Search, signal: AbortSignal): Promise<SearchPage> => {
    signal.throwIfAborted()
    const key = JSON.stringify([engine.service, foldText(search.query), search.page, search.orientation])
    const known = pages.get(key)
    if (known) return known
    const page = running.get(key) ?? fill(key, engine, search)
    running.set(key, page)
    return untilAborted(page, signal)
  }
}
