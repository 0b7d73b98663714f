import { useSortable } from '@dnd-kit/sortable'
import { CSS } from '@dnd-kit/utilities'
import { ActionIcon, Menu, UnstyledButton } from '@mantine/core'
import {
  IconAlertTriangleFilled,
  IconArrowDown,
  IconArrowUp,
  IconCopy,
  IconDotsVertical,
  IconTrash,
} from '@tabler/icons-react'
import { memo, useEffect, useMemo, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { deleteSlide, duplicateSlide, moveSlide } from '#schema/deck/commands.ts'
import type { Slide } from '#schema/deck/deck.ts'
import type { Presence } from '#schema/deck/sync.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { SlidePicture } from '../../ui/SlidePicture.tsx'
import type { OpenDeck } from './open-deck.ts'
import { PeerAvatar } from './PeerAvatar.tsx'
import classes from './SlideStrip.module.css'

interface SlideThumbProps {
  opened: OpenDeck
  slide: Slide
  index: number
  slideCount: number
  selected: boolean
  writable: boolean
  /** A colleague who is on this slide. */
  visitor: Presence['user'] | undefined
  onSelect(slideId: string | undefined): void
}

function SlideMenu({ opened, slide, index, slideCount, onSelect }: SlideThumbProps) {
  const { t } = useTranslation()
  const move = (by: number) => () => opened.step((doc) => moveSlide(doc, slide.id, index + by))
  return (
    <Menu position="right-start">
      <Menu.Target>
        <ActionIcon
          className={classes.menu}
          variant="subtle"
          color="gray"
          size={24}
          aria-label={t('editor.slideMenu', { number: index + 1 })}
        >
          <IconDotsVertical size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item
          leftSection={<IconCopy size={16} />}
          disabled={slide.type === 'unknown' || slideCount >= LIMITS.slidesPerDeck}
          onClick={() => opened.step((doc) => onSelect(duplicateSlide(doc, slide.id)))}
        >
          {t('editor.duplicate')}
        </Menu.Item>
        <Menu.Item leftSection={<IconArrowUp size={16} />} disabled={index === 0} onClick={move(-1)}>
          {t('editor.moveEarlier')}
        </Menu.Item>
        <Menu.Item
          leftSection={<IconArrowDown size={16} />}
          disabled={index === slideCount - 1}
          onClick={move(1)}
        >
          {t('editor.moveLater')}
        </Menu.Item>
        <Menu.Divider />
        <Menu.Item
          leftSection={<IconTrash size={16} />}
          c="var(--mantine-color-error)"
          onClick={() => opened.step((doc) => deleteSlide(doc, slide.id))}
        >
          {t('delete')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}

export const SlideThumb = memo(function SlideThumb(props: SlideThumbProps) {
  const { slide, index, selected, writable, visitor, onSelect } = props
  const { t } = useTranslation()
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id: slide.id })
  const elements = useMemo(() => typeOf(slide).still(slide), [slide])
  const button = useRef<HTMLButtonElement>(null)
  useEffect(() => {
    if (selected) button.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [selected])

  return (
    <li
      ref={setNodeRef}
      className={classes.slide}
      data-dragging={isDragging || undefined}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      <span className={classes.margin}>
        <span aria-hidden>{index + 1}</span>
        {typeOf(slide).problems(slide).length > 0 && (
          <IconAlertTriangleFilled className={classes.unfinished} size={14} title={t('editor.unfinished')} />
        )}
      </span>
      <UnstyledButton
        ref={button}
        className={classes.picture}
        aria-label={t('editor.slide', {
          number: index + 1,
          title: slide.title || t(`slideTypes.${slide.type}.name`),
        })}
        aria-current={selected}
        onClick={() => onSelect(slide.id)}
        {...listeners}
      >
        <SlidePicture elements={elements} />
      </UnstyledButton>
      {visitor && <PeerAvatar user={visitor} size={24} className={classes.visitor} />}
      {writable && <SlideMenu {...props} />}
    </li>
  )
})
