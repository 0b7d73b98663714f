import { Box, Group, Text } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react'
import { useEffect, useRef } from 'react'
import { useTranslation } from 'react-i18next'
import { readingOrder } from '#schema/elements/reading-order.ts'
import { labelOf } from '#schema/elements/registry.ts'
import type { Scene } from '#schema/elements/scene.ts'
import { useSpoken } from '../../locales/use-spoken.ts'
import { IconButton } from '../IconButton.tsx'
import { useVoice } from '../use-voice.tsx'
import { PlayedSlide } from './PlayedSlide.tsx'

const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ' ': 1,
  Enter: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
}

const PRESSES = [' ', 'Enter']

const isOnControl = ({ target }: { target: unknown }) =>
  target instanceof Element && target.closest('a, button') !== null

interface SlideShowProps {
  ids: readonly string[]
  /** The slide that is shown. */
  id: string | undefined
  scene: Scene
  /** The height that the rest of the page needs. */
  around: string
  onShow(id: string): void
}

/** One slide at a time, with links and players that work, turned by keys, clicks and arrows. */
export function SlideShow({ ids, id, scene, around, onShow }: SlideShowProps) {
  const { t } = useTranslation()
  const { t: spoken } = useSpoken()
  const index = ids.indexOf(id ?? '')
  function step(by = 0): void {
    const target = ids[index + by]
    if (by !== 0 && target) onShow(target)
  }
  const slide = useRef<HTMLDivElement>(null)
  const [voice, say] = useVoice()
  const told = useRef(id)
  useEffect(() => {
    if (told.current === id) return
    told.current = id
    const [first] = readingOrder(scene.elements)
    say(first ? labelOf(first) : '')
    // A link that was followed is gone, and an arrow at either end is disabled.
    const active = document.activeElement
    if (active === document.body || active?.matches(':disabled'))
      slide.current?.focus({ preventScroll: true })
  }, [id, scene, say])
  // Space and Enter belong to a button or a link that has the focus.
  useWindowEvent(
    'keydown',
    (event) => !(PRESSES.includes(event.key) && isOnControl(event)) && step(STEPS[event.key]),
  )
  return (
    <>
      <Box
        ref={slide}
        role="group"
        aria-label={spoken('spoken:slide', { number: index + 1, total: ids.length })}
        style={{
          width: `min(100%, max(18rem, (100dvh - ${around}) * 16 / 9))`,
          outline: '1px solid var(--line)',
        }}
        mx="auto"
        tabIndex={-1}
        data-autofocus
        onClick={(event) => isOnControl(event) || step(1)}
      >
        <PlayedSlide
          key={id}
          scene={scene}
          level={2}
          toSlide={(target) => (ids.includes(target) ? () => onShow(target) : undefined)}
        />
      </Box>
      <Group justify="center" mt="xs">
        <IconButton
          icon={IconChevronLeft}
          label={t('actions.previousSlide')}
          disabled={index <= 0}
          onClick={() => step(-1)}
        />
        <Text size="sm" role="status">
          {index + 1} / {ids.length}
        </Text>
        <IconButton
          icon={IconChevronRight}
          label={t('actions.nextSlide')}
          disabled={index >= ids.length - 1}
          onClick={() => step(1)}
        />
      </Group>
      {voice}
    </>
  )
}
