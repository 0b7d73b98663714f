// Drawing is synchronous, so an export loads the engines that its texts need before it starts.
import { type Engine, type Engines, enginesFor, LOADERS } from '#render/notation/engines.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { textOf } from '#schema/elements/registry.ts'

export async function loadEngines(needed: readonly Engine[]): Promise<Engines> {
  return Object.assign({}, ...(await Promise.all([...new Set(needed)].map((engine) => LOADERS[engine]()))))
}

export function enginesOf(element: SlideElement): Engine[] {
  if (element.kind === 'code') return element.language ? ['highlight'] : []
  return (element.kind === 'table' ? element.cells.flat() : [textOf(element)]).flatMap(enginesFor)
}
