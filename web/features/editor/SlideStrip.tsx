import { closestCenter, DndContext, MouseSensor, TouchSensor, useSensor, useSensors } from '@dnd-kit/core'
import { SortableContext } from '@dnd-kit/sortable'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { moveSlide } from '#schema/deck/commands.ts'
import type { Slide } from '#schema/deck/deck.ts'
import { AddSlideMenu } from './AddSlideMenu.tsx'
import type { OpenDeck } from './open-deck.ts'
import classes from './SlideStrip.module.css'
import { SlideThumb } from './SlideThumb.tsx'

const MOUSE = { activationConstraint: { distance: 6 } }
// A touch has to rest first, or the strip could not be scrolled.
const TOUCH = { activationConstraint: { delay: 300, tolerance: 8 } }

interface SlideStripProps {
  opened: OpenDeck
  slides: readonly Slide[]
  selected: number
  onSelect(slideId: string | undefined): void
}

export function SlideStrip({ opened, slides, selected, onSelect }: SlideStripProps) {
  const { t } = useTranslation()
  const { writable, peers } = useStore(opened.store)
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH))
  const ids = slides.map(({ id }) => id)
  const silent = () => undefined
  return (
    <nav className={classes.strip} aria-label={t('editor.slides')}>
      {writable && (
        <AddSlideMenu opened={opened} slideCount={slides.length} index={selected + 1} onAdded={onSelect} />
      )}
      <DndContext
        sensors={sensors}
        collisionDetection={closestCenter}
        // The library's own announcements are in English. Without a mouse, slides move through their menu.
        accessibility={{
          screenReaderInstructions: { draggable: '' },
          announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
        }}
        onDragEnd={({ active, over }) => {
          if (over && over.id !== active.id)
            opened.step((doc) => moveSlide(doc, String(active.id), ids.indexOf(String(over.id))))
        }}
      >
        <SortableContext items={ids} disabled={!writable}>
          <ol className={classes.list}>
            {slides.map((slide, index) => (
              <SlideThumb
                key={slide.id}
                {...{ opened, slide, index, writable, onSelect }}
                slideCount={slides.length}
                selected={index === selected}
                visitor={peers.find(({ slideId }) => slideId === slide.id)?.user}
              />
            ))}
          </ol>
        </SortableContext>
      </DndContext>
    </nav>
  )
}
