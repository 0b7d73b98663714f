import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { designOf, sceneOf } from '#schema/deck/scene.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { SlideShow } from '../../../ui/slide/SlideShow.tsx'
import { useDeck, useSlide, useWorkbench } from '../use-workbench.ts'

/** The slides as the audience will see them. It needs no server. */
export function PreviewDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  const { showSlides } = useWorkbench()
  const [slide, design] = [useSlide((open) => open), useDeck(designOf)]
  const ids = useDeck(({ slides }) =>
    slides.flatMap(({ id, hidden }) => (hidden && id !== slide?.id ? [] : [id])),
  )
  const scene = useMemo(() => sceneOf(design, slide), [design, slide])
  return (
    <Dialog onClose={onClose} title={t('actions.preview')} fullScreen radius={0} padding="sm">
      <SlideShow ids={ids} id={slide?.id} scene={scene} around="8.5rem" onShow={(id) => showSlides([id])} />
    </Dialog>
  )
}
