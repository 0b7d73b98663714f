import { Button, Group, Switch, Textarea } from '@mantine/core'
import { IconCrop, IconPhoto, IconUpload } from '@tabler/icons-react'
import i18next from 'i18next'
import { useLayoutEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { PICTURE_FITS } from '#schema/elements/image/image.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import { Choice } from '../../ui/Choice.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import type { ElementProps, ElementViews } from '../views.ts'
import { CreditFields } from './CreditFields.tsx'
import { CropDialog } from './CropDialog.tsx'
import { openPicturePicker, replacePicture } from './choose-picture.ts'
import { usePicker } from './picker/picker-state.ts'

function Insert() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const hasChoice = usePicker(({ offered }) => offered.length > 1)
  return (
    <IconButton
      icon={IconPhoto}
      label={t('elements.image')}
      aria-haspopup={hasChoice ? 'dialog' : undefined}
      onClick={() => openPicturePicker(bench)}
    />
  )
}

function Inspector({ element }: ElementProps<'image'>) {
  const { id, file, alt, transcript, credit, scaling, mirrored } = element
  const { t } = useTranslation()
  const bench = useWorkbench()
  return (
    <>
      <Group grow gap="xs">
        <Button
          variant="default"
          leftSection={<IconUpload size={16} />}
          onClick={() => replacePicture(bench)}
        >
          {t(file ? 'picture.replace' : 'picture.upload')}
        </Button>
        {file && (
          <Button
            variant="default"
            leftSection={<IconCrop size={16} />}
            onClick={() => bench.beginEditing(id)}
          >
            {t('picture.crop')}
          </Button>
        )}
      </Group>
      <Textarea
        label={t('picture.alt')}
        description={t('picture.altAbout')}
        data-own-keys
        rows={2}
        maxLength={LIMITS.titleLength}
        value={alt}
        onChange={({ currentTarget }) => bench.change({ alt: currentTarget.value })}
      />
      <Textarea
        label={t('picture.transcript')}
        description={t('picture.transcriptAbout')}
        data-own-keys
        rows={transcript ? 5 : 2}
        maxLength={LIMITS.textLength}
        value={transcript}
        onChange={({ currentTarget }) => bench.change({ transcript: currentTarget.value })}
      />
      {file && <CreditFields key={`${id} ${file}`} credit={credit} />}
      <Choice
        label={t('picture.scaling')}
        values={PICTURE_FITS}
        value={scaling}
        nameOf={(fit) => t(`picture.scalings.${fit}`)}
        onChange={(fit) => bench.change({ scaling: fit })}
      />
      <Switch
        label={t('picture.mirror')}
        checked={mirrored}
        onChange={() => bench.change({ mirrored: !mirrored })}
      />
    </>
  )
}

/** Opening an empty place asks for its picture. */
function Fill() {
  const bench = useWorkbench()
  useLayoutEffect(() => {
    if (bench.view.getState().editing) replacePicture(bench)
    bench.endEditing()
  }, [bench])
  return null
}

export const imageViews: ElementViews<'image'> = {
  icon: IconPhoto,
  resize: 'ratio',
  hintOf: () => i18next.t('canvas.hints.picture'),
  Insert,
  Inspector,
  Editor: ({ element }) => (element.file ? <CropDialog element={element} /> : <Fill />),
}
