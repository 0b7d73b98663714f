import type { KnownKind } from '#schema/slide-types/registry.ts'
import { binaryEditor } from './binary/editor.tsx'
import { contentEditor } from './content/editor.tsx'
import { leaderboardEditor } from './leaderboard/editor.tsx'
import { multipleChoiceEditor } from './multiple-choice/editor.tsx'
import { qrEditor } from './qr/editor.tsx'
import type { EditorViews } from './views.ts'

export const EDITOR_VIEWS: { [Kind in KnownKind]: EditorViews<Kind> } = {
  content: contentEditor,
  'multiple-choice': multipleChoiceEditor,
  binary: binaryEditor,
  leaderboard: leaderboardEditor,
  qr: qrEditor,
}
