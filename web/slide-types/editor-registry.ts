import type { KnownKind } from '#schema/slide-types/registry.ts'
import { binaryEditor } from './binary/editor.tsx'
import { cloudEditor } from './cloud/editor.tsx'
import { contentEditor } from './content/editor.tsx'
import { leaderboardEditor } from './leaderboard/editor.tsx'
import { matchEditor } from './match/editor.tsx'
import { multipleChoiceEditor } from './multiple-choice/editor.tsx'
import { numberEditor } from './number/editor.tsx'
import { openEditor } from './open/editor.tsx'
import { orderEditor } from './order/editor.tsx'
import { pinEditor } from './pin/editor.tsx'
import { pollEditor } from './poll/editor.tsx'
import { qrEditor } from './qr/editor.tsx'
import { scaleEditor } from './scale/editor.tsx'
import type { EditorViews } from './views.ts'
import { wallEditor } from './wall/editor.tsx'
import { wheelEditor } from './wheel/editor.tsx'

export const EDITOR_VIEWS: { [Kind in KnownKind]: EditorViews<Kind> } = {
  content: contentEditor,
  'multiple-choice': multipleChoiceEditor,
  binary: binaryEditor,
  open: openEditor,
  match: matchEditor,
  order: orderEditor,
  number: numberEditor,
  pin: pinEditor,
  scale: scaleEditor,
  poll: pollEditor,
  wall: wallEditor,
  cloud: cloudEditor,
  wheel: wheelEditor,
  leaderboard: leaderboardEditor,
  qr: qrEditor,
}
