import type { ResolvedPos } from '@tiptap/pm/model'

/** ProseMirror counts a paragraph's two ends where the plain text has one line break. */
export const plainOffset = (position: ResolvedPos) => Math.max(0, position.pos - position.index(0) - 1)
