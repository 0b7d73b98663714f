import { closestCenter, DndContext, MouseSensor, TouchSensor, useSensor, useSensors } from '@dnd-kit/core'
import { SortableContext } from '@dnd-kit/sortable'
import type { ReactNode } from 'react'

const MOUSE = { activationConstraint: { distance: 6 } }
// A touch has to rest first, or the list could not be scrolled.
const TOUCH = { activationConstraint: { delay: 300, tolerance: 8 } }

const silent = () => undefined
// The library's own announcements are in English. Without a mouse, items move by shortcuts and menus.
const UNANNOUNCED = {
  screenReaderInstructions: { draggable: '' },
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
}

interface SortableProps {
  ids: string[]
  disabled: boolean
  onMove(id: string, side: 'before' | 'after', targetId: string): void
  /** Each item calls `useSortable`. */
  children: ReactNode
}

/** A list whose items are dragged into another order. */
export function Sortable({ ids, disabled, onMove, children }: SortableProps) {
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH))
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={UNANNOUNCED}
      onDragEnd={({ active, over }) => {
        const [id, targetId] = [String(active.id), String(over?.id ?? active.id)]
        if (id !== targetId)
          onMove(id, ids.indexOf(id) < ids.indexOf(targetId) ? 'after' : 'before', targetId)
      }}
    >
      <SortableContext items={ids} disabled={disabled}>
        {children}
      </SortableContext>
    </DndContext>
  )
}
