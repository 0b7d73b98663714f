// The engines in this browser. Asking one that is not here yet fetches it.
import { type Engine, type Engines, LOADERS } from '#render/notation/engines.ts'

/** After a failed download. Until one succeeds, formulas show their source and code is plain. */
const RETRY_MS = 10_000

const loaded: Engines = {}
const requested = new Set<Engine>()
const listeners = new Set<() => void>()

export function fetchEngine(engine: Engine): undefined {
  if (requested.has(engine)) return
  requested.add(engine)
  LOADERS[engine]().then(
    (arrived) => {
      Object.assign(loaded, arrived)
      engines = current()
      for (const listener of listeners) listener()
    },
    () => setTimeout(() => requested.delete(engine), RETRY_MS),
  )
}

const current = (): Required<Engines> => ({
  typeset: loaded.typeset ?? (() => fetchEngine('typeset')),
  highlight: loaded.highlight ?? (() => fetchEngine('highlight')),
})

let engines = current()

/** Another object after each arrival. */
export const currentEngines = () => engines

export function onEngine(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}
