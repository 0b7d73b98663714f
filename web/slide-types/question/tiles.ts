import { shownLength } from '#schema/notation/shown-length.ts'
import { variables } from '../../ui/css-variables.ts'

/** Attributes for a list of options: how many rows it has, and whether its texts need smaller type. */
export function listLayout(options: readonly { text: string }[]) {
  return {
    style: variables({ '--rows': Math.max(1.4, Math.ceil(options.length / 2)) }),
    'data-long': options.some(({ text }) => shownLength(text) > 70) || undefined,
  }
}
