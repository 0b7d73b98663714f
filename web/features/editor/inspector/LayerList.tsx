import { useSortable } from '@dnd-kit/sortable'
import { CSS } from '@dnd-kit/utilities'
import { Group, Text } from '@mantine/core'
import { IconEye, IconEyeOff, IconLock, IconLockOpen, IconSquares } from '@tabler/icons-react'
import { memo } from 'react'
import { useTranslation } from 'react-i18next'
import { type ElementChanges, placeElements, setProps } from '#schema/deck/commands/elements.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { elementName, viewsOf } from '../../../elements/registry.ts'
import { Sortable } from '../../../ui/Sortable.tsx'
import { ActionButton } from '../actions/ActionButton.tsx'
import { ORDER_ACTIONS } from '../actions/elements.ts'
import { useSlide, useView, useWorkbench, useWritable } from '../use-workbench.ts'
import classes from './inspector.module.css'

const LayerRow = memo(function LayerRow({
  element,
  selected,
  writable,
}: {
  element: SlideElement
  selected: boolean
  writable: boolean
}) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { id, locked, hidden, group } = element
  const { setNodeRef, listeners, transform, transition } = useSortable({ id })
  const [name, Glyph] = [elementName(element), viewsOf(element).icon]
  const set = (changes: ElementChanges) =>
    bench.opened.step((doc) => setProps(doc, { ...bench.selection(), ids: [id] }, changes))

  function pick({
    shiftKey,
    ctrlKey,
    metaKey,
  }: {
    shiftKey: boolean
    ctrlKey: boolean
    metaKey: boolean
  }): void {
    const others = bench.selection().ids.filter((each) => each !== id)
    bench.select(shiftKey || ctrlKey || metaKey ? [...others, ...(selected ? [] : [id])] : [id])
  }

  return (
    <li
      ref={setNodeRef}
      className={classes.layer}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      <button
        type="button"
        className={classes.layerName}
        aria-pressed={selected}
        onClick={pick}
        {...listeners}
      >
        <Glyph size={16} />
        <span>{name}</span>
        {group && <IconSquares size={14} title={t('layers.grouped')} />}
      </button>
      <button
        type="button"
        className={classes.toggle}
        disabled={!writable}
        aria-pressed={locked}
        title={t('layers.lock', { name })}
        onClick={() => set({ locked: !locked })}
      >
        {locked ? <IconLock size={16} /> : <IconLockOpen size={16} />}
      </button>
      <button
        type="button"
        className={classes.toggle}
        disabled={!writable}
        aria-pressed={hidden}
        title={t('layers.hide', { name })}
        onClick={() => set({ hidden: !hidden })}
      >
        {hidden ? <IconEyeOff size={16} /> : <IconEye size={16} />}
      </button>
    </li>
  )
})

/** The slide's elements, from front to back. */
export const LayerList = memo(function LayerList() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const writable = useWritable()
  const elements = useSlide((slide) => slide?.elements.toReversed() ?? [])
  const ids = useSlide((slide) => slide?.elements.map(({ id }) => id).reverse() ?? [])
  const selected = useView((view) => view.selected)

  function move(id: string, side: 'before' | 'after', targetId: string): void {
    const others = ids.filter((each) => each !== id).reverse()
    const index = others.indexOf(targetId) + (side === 'before' ? 1 : 0)
    bench.opened.step((doc) => placeElements(doc, { ...bench.selection(), ids: [id] }, index))
  }

  if (elements.length === 0)
    return (
      <Text size="sm" c="dimmed">
        {t('layers.empty')}
      </Text>
    )
  return (
    <>
      <Sortable ids={ids} disabled={!writable} onMove={move}>
        <ol className={classes.layers} aria-label={t('layers.title')}>
          {elements.map((element) => (
            <LayerRow key={element.id} {...{ element, writable }} selected={selected.includes(element.id)} />
          ))}
        </ol>
      </Sortable>
      {writable && (
        <Group gap={2}>
          {ORDER_ACTIONS.map((id) => (
            <ActionButton key={id} id={id} />
          ))}
        </Group>
      )}
    </>
  )
})
