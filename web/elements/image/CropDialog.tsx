import 'react-image-crop/dist/ReactCrop.css'
import { Button, Center, Group } from '@mantine/core'
import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import ReactCrop, { type PercentCrop } from 'react-image-crop'
import { shownPart } from '#render/elements/image.ts'
import type { Picture } from '#render/painter.ts'
import { around, centreOf, fitted, SLIDE_SIZE } from '#schema/elements/frame.ts'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Loading } from '../../ui/Loaded.tsx'
import { useHost } from '../../ui/slide/host.ts'
import type { ElementProps } from '../views.ts'

const WHOLE: PercentCrop = { unit: '%', x: 0, y: 0, width: 100, height: 100 }
const HANDLES = ['nw', 'n', 'ne', 'e', 'se', 's', 'sw', 'w'] as const

function Cropper({ element, picture }: ElementProps<'image'> & { picture: Picture }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { frame } = element
  const shown = shownPart(picture, frame, element)
  const [across, down] = [100 / picture.width, 100 / picture.height]
  const [crop, setCrop] = useState<PercentCrop>({
    unit: '%',
    x: shown.x * across,
    y: shown.y * down,
    width: shown.width * across,
    height: shown.height * down,
  })
  const size = fitted(picture, { width: Math.min(720, innerWidth - 96), height: innerHeight * 0.6 })

  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    canvas.current?.getContext('2d')?.drawImage(picture.source, 0, 0)
  }, [picture])

  /** What stays of the picture keeps its scale. */
  function apply(): void {
    const wanted = {
      width: (frame.width * crop.width) / (shown.width * across),
      height: (frame.height * crop.height) / (shown.height * down),
    }
    const room = {
      width: Math.min(wanted.width, Math.max(frame.width, SLIDE_SIZE.width)),
      height: Math.max(frame.height, SLIDE_SIZE.height),
    }
    const part = { x: crop.x / 100, y: crop.y / 100, width: crop.width / 100, height: crop.height / 100 }
    bench.change({ crop: part, frame: around(centreOf(frame), fitted(wanted, room), frame.rotation) })
    bench.endEditing()
  }

  const handles = Object.fromEntries(
    HANDLES.map((side) => [`${side}DragHandle`, t(`picture.handles.${side}`)]),
  )
  return (
    <>
      <Center>
        <ReactCrop
          crop={crop}
          onChange={(_, percent) => setCrop(percent)}
          ruleOfThirds
          keepSelection
          minWidth={8}
          minHeight={8}
          ariaLabels={{ ...ReactCrop.defaultProps.ariaLabels, ...handles, cropArea: t('picture.cropArea') }}
        >
          <canvas
            ref={canvas}
            width={picture.width}
            height={picture.height}
            style={{ ...size, display: 'block' }}
          />
        </ReactCrop>
      </Center>
      <Group mt="md" gap="xs">
        <Button variant="default" mr="auto" onClick={() => setCrop(WHOLE)}>
          {t('picture.whole')}
        </Button>
        <Button disabled={crop.width < 1 || crop.height < 1} onClick={apply}>
          {t('picture.crop')}
        </Button>
      </Group>
    </>
  )
}

export function CropDialog({ element }: ElementProps<'image'>) {
  const { t } = useTranslation()
  const { endEditing } = useWorkbench()
  const picture = useHost().picture(element.file ?? '')
  return (
    <Dialog onClose={endEditing} title={t('picture.cropTitle')} size="auto">
      {picture ? <Cropper element={element} picture={picture} /> : <Loading />}
    </Dialog>
  )
}
