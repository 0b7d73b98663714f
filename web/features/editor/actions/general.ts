import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconClipboard,
  IconCopy,
  IconCut,
  IconKeyboard,
  IconMessagePlus,
  IconPresentation,
  IconZoomIn,
  IconZoomOut,
} from '@tabler/icons-react'
import i18next from 'i18next'
import { clamp } from '#schema/design/fields.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { writeClipboard } from '../../../ui/clipboard.ts'
import { toast } from '../../../ui/toast.ts'
import type { Workbench } from '../workbench.ts'
import type { Action } from './action.ts'
import { copySelection, pasteLastCopied } from './clipboard.ts'
import { ELEMENT_ACTIONS } from './elements.ts'
import { SLIDE_ACTIONS } from './slides.ts'

const ZOOM = { min: 0.1, max: 4 }

export function zoomBy({ view }: Workbench, factor: number): void {
  view.setState(({ zoom, scale }) => ({ zoom: clamp((zoom ?? scale) * factor, ZOOM) }))
}

const isZoomable = (bench: Workbench) => Boolean(typeOf(bench.slide() ?? { type: 'unknown' }).freeform)
const hasSelection = ({ view }: Workbench) =>
  view.getState().selected.length > 0 || view.getState().area === 'strip'

export function deleteSelection(bench: Workbench): void {
  const action =
    bench.view.getState().selected.length > 0 ? ELEMENT_ACTIONS.delete : SLIDE_ACTIONS.deleteSlides
  action.run(bench)
}

function copy(bench: Workbench): boolean {
  const texts = copySelection(bench)
  if (texts) writeClipboard(texts)
  return texts !== null
}

export const GENERAL_ACTIONS = {
  undo: {
    icon: IconArrowBackUp,
    keys: ['mod+z'],
    whileTyping: true,
    enabled: ({ opened }) => opened.store.getState().canUndo,
    run: ({ travel }) => travel('undo'),
  },
  redo: {
    icon: IconArrowForwardUp,
    keys: ['mod+y', 'mod+shift+z'],
    whileTyping: true,
    enabled: ({ opened }) => opened.store.getState().canRedo,
    run: ({ travel }) => travel('redo'),
  },
  cut: {
    icon: IconCut,
    keys: ['mod+x'],
    native: true,
    enabled: hasSelection,
    run: (bench) => copy(bench) && deleteSelection(bench),
  },
  copy: { icon: IconCopy, keys: ['mod+c'], native: true, reads: true, enabled: hasSelection, run: copy },
  paste: { icon: IconClipboard, keys: ['mod+v'], native: true, run: pasteLastCopied },
  save: { keys: ['mod+s'], whileTyping: true, run: () => toast('success', i18next.t('editor.savesItself')) },
  zoomIn: {
    icon: IconZoomIn,
    keys: ['mod+=', 'mod+shift+='],
    reads: true,
    whileTyping: true,
    enabled: isZoomable,
    run: (bench) => zoomBy(bench, 1.25),
  },
  zoomOut: {
    icon: IconZoomOut,
    keys: ['mod+-'],
    reads: true,
    whileTyping: true,
    enabled: isZoomable,
    run: (bench) => zoomBy(bench, 0.8),
  },
  // Where the slide fits already, the keys are left to the browser, whose own zoom they reset.
  zoomToFit: {
    keys: ['mod+0'],
    reads: true,
    whileTyping: true,
    enabled: ({ view }) => view.getState().zoom !== null,
    run: ({ view }) => view.setState({ zoom: null }),
  },
  preview: {
    icon: IconPresentation,
    keys: ['mod+Enter'],
    reads: true,
    enabled: (bench) => bench.slide() !== undefined,
    run: ({ view }) => view.setState({ dialog: 'preview' }),
  },
  comment: {
    icon: IconMessagePlus,
    keys: ['mod+alt+m'],
    whileTyping: true,
    enabled: (bench) => bench.slide() !== undefined,
    run: ({ view }) => view.setState({ comments: 'slide', commentFilter: 'open', commentFocus: 'field' }),
  },
  showComments: {
    keys: ['mod+alt+shift+a'],
    reads: true,
    whileTyping: true,
    run: ({ view }) => view.setState({ comments: 'deck', commentFocus: 'heading' }),
  },
  shortcuts: {
    icon: IconKeyboard,
    keys: ['mod+/'],
    reads: true,
    whileTyping: true,
    run: ({ view }) => view.setState({ dialog: 'shortcuts' }),
  },
} satisfies Record<string, Action>
