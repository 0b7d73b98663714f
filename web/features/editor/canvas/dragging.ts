import { setFrames } from '#schema/deck/commands/elements.ts'
import { guidesOf, NO_GUIDES } from '#schema/elements/snap.ts'
import type { Workbench } from '../workbench.ts'

/** In pixels of the screen. */
export const SNAP_REACH = 6

export const guidesAround = (bench: Workbench, moving: readonly string[]) =>
  guidesOf(bench.elements().flatMap(({ id, frame }) => (moving.includes(id) ? [] : [frame])))

export function commitPreviews(bench: Workbench): void {
  const { previews, slideId = '' } = bench.view.getState()
  if (previews) bench.opened.step((doc) => setFrames(doc, slideId, previews))
  bench.view.setState({ previews: null, guides: NO_GUIDES })
}
