import { Box, Group, Text } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react'
import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { designOf, sceneOf } from '#schema/deck/scene.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { IconButton } from '../../../ui/IconButton.tsx'
import { PlayedSlide } from '../../../ui/slide/PlayedSlide.tsx'
import { useDeck, useSlide, useWorkbench } from '../use-workbench.ts'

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

/** The slides as the audience will see them, with links and players that work. It needs no server. */
export function PreviewDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  const { showSlides } = useWorkbench()
  const [slide, design] = [useSlide((open) => open), useDeck(designOf)]
  const ids = useDeck(({ slides }) =>
    slides.flatMap(({ id, hidden }) => (hidden && id !== slide?.id ? [] : [id])),
  )
  const index = ids.indexOf(slide?.id ?? '')
  const scene = useMemo(() => sceneOf(design, slide), [design, slide])
  const step = (by = 0) => showSlides(ids.filter((_, at) => by !== 0 && at === index + by))
  // Space and Enter belong to a button or a link that has the focus.
  useWindowEvent(
    'keydown',
    (event) => !(PRESSES.includes(event.key) && isOnControl(event)) && step(STEPS[event.key]),
  )
  return (
    <Dialog onClose={onClose} title={t('actions.preview')} fullScreen radius={0} padding="sm">
      <Box
        style={{ width: 'min(100%, (100dvh - 8.5rem) * 16 / 9)', outline: '1px solid var(--line)' }}
        mx="auto"
        tabIndex={-1}
        data-autofocus
        onClick={(event) => isOnControl(event) || step(1)}
      >
        <PlayedSlide
          key={slide?.id}
          scene={scene}
          toSlide={(id) => (ids.includes(id) ? () => showSlides([id]) : undefined)}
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
    </Dialog>
  )
}
