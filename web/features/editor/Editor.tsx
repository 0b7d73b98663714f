import { Alert } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { IconLayoutBoard } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useSearchParams } from 'react-router-dom'
import { useStore } from 'zustand'
import type { Deck } from '#schema/deck/deck.ts'
import { Notice } from '../../ui/Notice.tsx'
import { usePageTitle } from '../../ui/use-page-title.ts'
import classes from './Editor.module.css'
import type { OpenDeck } from './open-deck.ts'
import { SlideStrip } from './SlideStrip.tsx'
import { SlideWorkspace } from './SlideWorkspace.tsx'
import { TopBar } from './TopBar.tsx'

/** The selected slide. When it is deleted, by anyone, the slide that takes its place is selected. */
function useSelection({ slides }: Deck) {
  const [query, setQuery] = useSearchParams()
  const [picked, setPicked] = useState({ id: query.get('slide') ?? slides[0]?.id, index: 0 })
  const found = slides.findIndex(({ id }) => id === picked.id)
  const index = found >= 0 ? found : Math.max(0, Math.min(picked.index, slides.length - 1))
  const slide = slides[index]
  if (slide?.id !== picked.id || index !== picked.index) setPicked({ id: slide?.id, index })
  const [select] = useState(
    () => (id: string | undefined) => setPicked((now) => ({ ...now, id: id ?? now.id })),
  )
  // In the address, so that a reload comes back to it.
  const id = index > 0 ? slide?.id : undefined
  useEffect(() => {
    if ((query.get('slide') ?? undefined) !== id) setQuery(id ? { slide: id } : {}, { replace: true })
  }, [id, query, setQuery])
  return { slide, index, select }
}

export function Editor({ opened, deck }: { opened: OpenDeck; deck: Deck }) {
  const { t } = useTranslation()
  const { writable, keptLocally, unsent } = useStore(opened.store)
  const { slide, index, select } = useSelection(deck)
  const slideId = slide?.id ?? null
  usePageTitle(deck.name)
  useEffect(() => opened.showSlide(slideId), [opened, slideId])

  useWindowEvent('keydown', (event) => {
    // A dialog's fields and the plain inputs keep the browser's own undo.
    const isOwnField =
      event.target instanceof Element && event.target.closest('[role=dialog], input[type=text]')
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isOwnField) return
    // On a Russian layout the key is "я", and only its place on the keyboard says that it is Z.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '')
    if (letter !== 'Z' && letter !== 'Y') return
    event.preventDefault()
    if (letter === 'Y' || event.shiftKey) opened.redo()
    else opened.undo()
  })
  useWindowEvent('beforeunload', (event) => {
    if (unsent && !keptLocally) event.preventDefault()
  })

  return (
    <div className={classes.editor}>
      <TopBar opened={opened} deck={deck} onSelect={select} />
      {!keptLocally && writable && (
        <Alert color="yellow" radius={0} py="xs">
          {t('editor.noStorage')}
        </Alert>
      )}
      <div className={classes.body}>
        <SlideStrip opened={opened} slides={deck.slides} selected={index} onSelect={select} />
        {slide ? (
          <SlideWorkspace key={slide.id} slide={slide} edit={writable ? opened.edit : undefined} />
        ) : (
          <main className={classes.middle}>
            <Notice
              icon={IconLayoutBoard}
              title={t('editor.emptyTitle')}
              text={writable ? t('editor.emptyText') : undefined}
            />
          </main>
        )}
      </div>
    </div>
  )
}
