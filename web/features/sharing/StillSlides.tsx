import { SimpleGrid, UnstyledButton } from '@mantine/core'
import { IconLayoutBoard } from '@tabler/icons-react'
import { type ReactNode, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Reply } from '#schema/api/contract.ts'
import type { getSharedDeck } from '#schema/api/sharing.ts'
import { Notice } from '../../ui/Notice.tsx'
import { SlidePicture } from '../../ui/slide/SlidePicture.tsx'
import { SlideShow } from '../../ui/slide/SlideShow.tsx'
import classes from './SharedDeckPage.module.css'

interface StillSlidesProps {
  slides: Reply<typeof getSharedDeck>['slides']
  /** The height that the rest of the page needs. */
  around: string
  /** Goes between the large slide and the small ones. */
  children?: ReactNode
}

/** A deck to look through: one slide large, and all of them small. */
export function StillSlides({ slides, around, children }: StillSlidesProps) {
  const { t } = useTranslation()
  const [id, setId] = useState<string>()
  const large = useRef<HTMLDivElement>(null)
  const shown = slides.find((slide) => slide.id === id) ?? slides[0]
  function pick(slideId: string): void {
    setId(slideId)
    // The small slides come after the large one, so its text would be a long way back.
    large.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus({ preventScroll: true })
    large.current?.scrollIntoView({ block: 'end' })
  }
  if (!shown) return <Notice icon={IconLayoutBoard} title={t('editor.emptyTitle')} />
  return (
    <>
      <div ref={large}>
        <SlideShow
          ids={slides.map((slide) => slide.id)}
          id={shown.id}
          scene={shown.scene}
          around={around}
          onShow={setId}
        />
      </div>
      {children}
      <SimpleGrid cols={{ base: 2, xs: 3, sm: 5 }} my="md" spacing="sm">
        {slides.map((slide, index) => (
          <UnstyledButton
            key={slide.id}
            className={classes.thumbnail}
            aria-label={t('editor.slide', { number: index + 1, title: slide.title })}
            aria-current={slide === shown}
            onClick={() => pick(slide.id)}
          >
            <SlidePicture scene={slide.scene} />
          </UnstyledButton>
        ))}
      </SimpleGrid>
    </>
  )
}
