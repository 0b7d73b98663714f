import { useDndContext } from '@dnd-kit/core'
import { useSortable } from '@dnd-kit/sortable'
import { CSS } from '@dnd-kit/utilities'
import { useMediaQuery } from '@mantine/hooks'
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual'
import { type ComponentProps, memo, useCallback, useMemo, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { moveSlides } from '#schema/deck/commands/outline.ts'
import { type Section, slidesIn } from '#schema/deck/deck.ts'
import { Sortable } from '../../../ui/Sortable.tsx'
import { useDeck, useView, useWorkbench, useWritable } from '../use-workbench.ts'
import classes from './SlideStrip.module.css'
import { SlideThumb } from './SlideThumb.tsx'

/** What an item takes along the strip, in rem. */
const LENGTHS = { slideDown: 6, slideAcross: 8.75, section: 1.75, padding: 0.75 }

type Item = { id: string; index: number; section?: Section }

/** Slides can be dropped on either side of it. It moves, with its slides, from the sections tab. */
function SectionHeading({ section: { id, name } }: { section: Section }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  return (
    <button
      type="button"
      className={classes.section}
      title={name}
      onClick={() => bench.showSlides(slidesIn(bench.deck(), id).map((slide) => slide.id))}
      onDoubleClick={() => bench.view.setState({ tab: 'sections', comments: null })}
    >
      {name || t('sections.untitled')}
    </button>
  )
}

function Row({ item: { id, index, section }, style, ...props }: { item: Item } & ComponentProps<'li'>) {
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id })
  return (
    <li
      ref={setNodeRef}
      className={classes.row}
      data-dragging={isDragging || undefined}
      style={{ ...style, transform: CSS.Translate.toString(transform), transition }}
      {...props}
    >
      {section ? <SectionHeading section={section} /> : <SlideThumb {...{ id, index, listeners }} />}
    </li>
  )
}

/** Only what is near the screen exists, so that neither opening a deck nor editing it slows with its length. */
function Rows({ items, horizontal }: { items: Item[]; horizontal: boolean }) {
  const [scroller, setScroller] = useState<HTMLDivElement | null>(null)
  const [rem] = useState(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize))
  const [openId, draggedId] = [useView((view) => view.slideId), useDndContext().active?.id]
  const rows = useVirtualizer({
    horizontal,
    count: items.length,
    overscan: 5,
    paddingStart: LENGTHS.padding * rem,
    useFlushSync: false,
    getScrollElement: () => scroller,
    getItemKey: useCallback((at: number) => items[at]?.id ?? at, [items]),
    estimateSize: (at) =>
      rem * LENGTHS[items[at]?.section ? 'section' : horizontal ? 'slideAcross' : 'slideDown'],
    // The open slide may have the focus, and the dragged one has the pointer.
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) => {
        const held = items.flatMap(({ id }, at) => (id === openId || id === draggedId ? [at] : []))
        return [...new Set([...defaultRangeExtractor(range), ...held])].sort((one, other) => one - other)
      },
      [items, openId, draggedId],
    ),
  })
  const [start, length] = horizontal ? ['left', 'width'] : ['top', 'height']
  return (
    <div ref={setScroller} className={classes.scroller}>
      <ol className={classes.list} style={{ [length]: rows.getTotalSize() }}>
        {rows.getVirtualItems().map((row) => {
          const item = items[row.index]
          return (
            item && (
              <Row
                key={item.id}
                item={item}
                style={{ [start]: row.start, [length]: row.size }}
                aria-posinset={row.index + 1}
                aria-setsize={items.length}
              />
            )
          )
        })}
      </ol>
    </div>
  )
}

export const SlideStrip = memo(function SlideStrip() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const writable = useWritable()
  const horizontal = useMediaQuery('(max-width: 60em)', false, { getInitialValueInEffect: false })
  const [slideIds, sections] = [
    useDeck((deck) => deck.slides.map(({ id }) => id)),
    useDeck((deck) => deck.sections),
  ]
  const items = useMemo(
    () =>
      [...slideIds, undefined].flatMap((id, index): Item[] => [
        ...sections
          .filter(({ start }) => start === index)
          .map((section) => ({ id: section.id, index, section })),
        ...(id ? [{ id, index }] : []),
      ]),
    [slideIds, sections],
  )
  const ids = useMemo(() => items.map(({ id }) => id), [items])

  /** Dragging one of the selected slides takes the others along. Dragging another one selects it. */
  function move(id: string, side: 'before' | 'after', targetId: string): void {
    if (!bench.view.getState().slideIds.includes(id)) bench.showSlides([id])
    bench.opened.step((doc) => moveSlides(doc, bench.view.getState().slideIds, side, targetId))
  }

  return (
    <nav className={classes.strip} aria-label={t('editor.slides')} data-strip>
      <Sortable ids={ids} disabled={!writable} onMove={move}>
        <Rows key={String(horizontal)} items={items} horizontal={horizontal} />
      </Sortable>
    </nav>
  )
})
