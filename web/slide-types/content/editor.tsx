import { IconLayoutCollage } from '@tabler/icons-react'
import { ElementCanvas } from '../../features/editor/canvas/ElementCanvas.tsx'
import { ElementInspector } from '../../features/editor/inspector/ElementInspector.tsx'
import type { EditorViews } from '../views.ts'

export const contentEditor: EditorViews<'content'> = {
  icon: IconLayoutCollage,
  Canvas: ElementCanvas,
  Settings: ElementInspector,
}
