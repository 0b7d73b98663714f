import type { DraggableSyntheticListeners } from '@dnd-kit/core'
import { useThrottledValue } from '@mantine/hooks'
import { IconAlertTriangleFilled, IconDotsVertical, IconEyeOff } from '@tabler/icons-react'
import { type MouseEvent, memo, useEffect, useMemo, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import type { Slide } from '#schema/deck/deck.ts'
import { designOf, sceneOf } from '#schema/deck/scene.ts'
import type { Point } from '#schema/elements/frame.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { SlidePicture } from '../../../ui/slide/SlidePicture.tsx'
import { keysOf } from '../actions/keys.ts'
import { SLIDE_ACTIONS, selectSlidesTo } from '../actions/slides.ts'
import { SlideComments } from '../comments/CommentCounts.tsx'
import { PeerAvatars } from '../PeerAvatars.tsx'
import { useDeck, useView, useWorkbench, useWritable } from '../use-workbench.ts'
import classes from './SlideStrip.module.css'

/** While someone types or drags, a thumbnail follows this far behind, and costs the canvas nothing. */
const LAG_MS = 150

function Picture({ slide }: { slide: Slide }) {
  const design = useDeck(designOf)
  const shown = useThrottledValue(slide, LAG_MS)
  return <SlidePicture scene={useMemo(() => sceneOf(design, shown), [design, shown])} />
}

interface SlideThumbProps {
  id: string
  index: number
  listeners: DraggableSyntheticListeners
}

export const SlideThumb = memo(function SlideThumb({ id, index, listeners }: SlideThumbProps) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const writable = useWritable()
  const slide = useDeck(({ slides }) =>
    slides[index]?.id === id ? slides[index] : slides.find((each) => each.id === id),
  )
  const [isOpen, isSelected, hasKeys] = useView(({ slideId, slideIds, area, menu }) => [
    slideId === id,
    slideIds.includes(id),
    slideId === id && area === 'strip' && !menu,
  ])
  const button = useRef<HTMLButtonElement>(null)
  // biome-ignore lint/correctness/useExhaustiveDependencies: a slide that moves is followed to its new place
  useEffect(() => {
    if (isOpen) button.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [isOpen, index])
  // With no scroll: a press on another slide gives the strip the keys, and that slide must stay under the pointer.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a slide that moves loses the focus
  useEffect(() => {
    if (hasKeys && document.activeElement?.closest('[data-strip], body:not(:has(:focus))'))
      button.current?.focus({ preventScroll: true })
  }, [hasKeys, index])
  if (!slide) return null

  function pick({ shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    const others = bench.view.getState().slideIds.filter((each) => each !== id)
    if (shiftKey) selectSlidesTo(bench, id)
    else if (!ctrlKey && !metaKey) bench.showSlides([id])
    else if (isSelected) bench.showSlides(others)
    else bench.showSlides([...others, id], id)
  }

  function openMenu({ x, y }: Point): void {
    bench.showSlides(isSelected ? bench.view.getState().slideIds : [id], id)
    bench.view.setState({ area: 'strip', menu: { of: 'slides', x, y } })
  }

  const title = slide.title || t(`slideTypes.${slide.type}.name`)
  return (
    <>
      <span className={classes.margin}>
        <span aria-hidden>{index + 1}</span>
        {slide.hidden && <IconEyeOff size={14} />}
        {!slide.hidden && typeOf(slide).problems(slide).length > 0 && (
          <IconAlertTriangleFilled className={classes.unfinished} size={14} title={t('editor.unfinished')} />
        )}
      </span>
      <button
        ref={button}
        type="button"
        className={classes.picture}
        aria-label={t(slide.hidden ? 'editor.hiddenSlide' : 'editor.slide', { number: index + 1, title })}
        aria-current={isOpen}
        aria-pressed={isSelected}
        data-hidden={slide.hidden || undefined}
        tabIndex={isOpen ? 0 : -1}
        onClick={pick}
        onKeyDown={(event) => {
          if (keysOf(event) !== 'Enter' || !writable) return
          event.preventDefault()
          SLIDE_ACTIONS.newSlide.run(bench)
        }}
        onContextMenu={(event) => {
          event.preventDefault()
          openMenu({ x: event.clientX, y: event.clientY })
        }}
        {...listeners}
      >
        <Picture slide={slide} />
      </button>
      <SlideComments slideId={id} number={index + 1} isOpen={isOpen} />
      <PeerAvatars slideId={id} size={22} shown={3} className={classes.visitors} />
      {writable && (
        <button
          type="button"
          className={classes.menu}
          aria-label={t('editor.slideMenu', { number: index + 1 })}
          tabIndex={isOpen ? 0 : -1}
          onClick={({ currentTarget }) =>
            openMenu({
              x: currentTarget.getBoundingClientRect().right,
              y: currentTarget.getBoundingClientRect().top,
            })
          }
        >
          <IconDotsVertical size={16} />
        </button>
      )}
    </>
  )
})
