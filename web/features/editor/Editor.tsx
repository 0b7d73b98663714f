import { useWindowEvent } from '@mantine/hooks'
import { type SyntheticEvent, useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { Deck } from '#schema/deck/deck.ts'
import { PicturePicker } from '../../elements/image/PicturePicker.tsx'
import { Carets } from '../../ui/SharedText.tsx'
import { WarningBar } from '../../ui/WarningBar.tsx'
import { ContextMenu } from './actions/ContextMenu.tsx'
import { useShortcuts } from './actions/use-shortcuts.ts'
import { CommentsPanel } from './comments/CommentsPanel.tsx'
import { EditorDialogs } from './dialogs/EditorDialogs.tsx'
import classes from './Editor.module.css'
import { EditorImport } from './EditorImport.tsx'
import { Inspector } from './inspector/Inspector.tsx'
import { PlanBar } from './PlanBar.tsx'
import { RefusedPictures } from './RefusedPictures.tsx'
import { SlideStrip } from './strip/SlideStrip.tsx'
import type { OpenDeck } from './sync/open-deck.ts'
import { Toolbar } from './Toolbar.tsx'
import { TopBar } from './TopBar.tsx'
import { useCarets } from './use-carets.ts'
import { useSlideInAddress } from './use-slide-in-address.ts'
import { WorkbenchContext } from './use-workbench.ts'
import { Workspace } from './Workspace.tsx'
import { createWorkbench } from './workbench.ts'

export function Editor({ opened, deck }: { opened: OpenDeck; deck: Deck }) {
  const { t } = useTranslation()
  const [bench] = useState(() => {
    const query = new URLSearchParams(location.search)
    const made = createWorkbench(opened, deck, query.get('slide'))
    // A notification leads here.
    if (query.has('comments')) made.view.setState({ comments: 'deck', commentFocus: 'heading' })
    return made
  })
  const showsComments = useStore(bench.view, ({ comments }) => comments !== null)
  const isUnsafe = useStore(opened.store, ({ writable, keptLocally }) => writable && !keptLocally)
  useEffect(() => bench.start(), [bench])
  useShortcuts(bench)
  useSlideInAddress(bench)

  useWindowEvent('beforeunload', (event) => {
    if (isUnsafe && opened.store.getState().unsent) event.preventDefault()
  })

  /** Menus and dialogs are outside this element, and leave the area as it is. */
  function noteArea({ target, currentTarget }: SyntheticEvent): void {
    if (!(target instanceof Element) || !currentTarget.contains(target)) return
    const area = target.closest('[data-strip]') ? 'strip' : 'canvas'
    if (area !== bench.view.getState().area) bench.view.setState({ area })
  }

  return (
    <WorkbenchContext value={bench}>
      <Carets value={useCarets(bench)}>
        <div className={classes.editor} onFocusCapture={noteArea} onPointerDownCapture={noteArea}>
          <TopBar />
          {isUnsafe && <WarningBar>{t('editor.noStorage')}</WarningBar>}
          <RefusedPictures />
          <PlanBar />
          <Toolbar />
          <div className={classes.body}>
            <SlideStrip />
            <Workspace />
            {showsComments ? <CommentsPanel /> : <Inspector />}
          </div>
        </div>
        <ContextMenu />
        <EditorDialogs />
        <EditorImport />
        <PicturePicker />
      </Carets>
    </WorkbenchContext>
  )
}
