import { AspectRatio, Box, Button, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { IconMovie, IconPlayerPlay } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import type { PropsOf } from '#schema/elements/element.ts'
import { fitted } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import { parseVideo } from '#schema/elements/video/hosts.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { insertAsBody } from '../../features/editor/actions/insert.ts'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { VideoPlayer } from '../../ui/slide/VideoPlayer.tsx'
import { type ElementFormProps, InsertDialog } from '../InsertDialog.tsx'
import type { ElementProps, ElementViews } from '../views.ts'

type Video = Pick<PropsOf<'video'>, 'url' | 'title'>

function VideoDialog({ initial: video, onSave, onClose }: ElementFormProps<Video>) {
  const { t } = useTranslation()
  const form = useForm({
    initialValues: { url: video?.url ?? '', title: video?.title ?? '' },
    validate: { url: (url) => (parseVideo(url) ? null : t('unsupportedLink')) },
  })
  const submit = form.onSubmit(({ url, title }) => {
    onClose()
    onSave({ url: parseVideo(url)?.url ?? null, title })
  })
  return (
    <Dialog onClose={onClose} title={t('elements.video')} size="lg">
      <form noValidate onSubmit={submit}>
        <Stack>
          <TextInput
            label={t('video.link')}
            description={t('video.hosts')}
            inputMode="url"
            data-autofocus
            {...form.getInputProps('url')}
          />
          <TextInput label={t('caption')} maxLength={LIMITS.labelLength} {...form.getInputProps('title')} />
          {video && (
            <AspectRatio ratio={16 / 9}>
              <Box pos="relative" bg="black">
                <VideoPlayer {...video} />
              </Box>
            </AspectRatio>
          )}
          <Button type="submit">{t(video ? 'save' : 'add')}</Button>
        </Stack>
      </form>
    </Dialog>
  )
}

function Insert() {
  const { t } = useTranslation()
  return (
    <InsertDialog
      icon={IconMovie}
      label={t('elements.video')}
      Form={VideoDialog}
      insert={(bench, video) =>
        insertAsBody(bench, newElement('video', video), (room) => fitted({ width: 16, height: 9 }, room))
      }
    />
  )
}

function Inspector({ element }: ElementProps<'video'>) {
  const { t } = useTranslation()
  const { beginEditing } = useWorkbench()
  return (
    <Button
      variant="default"
      leftSection={<IconPlayerPlay size={16} />}
      onClick={() => beginEditing(element.id)}
    >
      {t('video.open')}
    </Button>
  )
}

function Editor({ element }: ElementProps<'video'>) {
  const { change, endEditing } = useWorkbench()
  return <VideoDialog initial={element} onSave={change} onClose={endEditing} />
}

export const videoViews: ElementViews<'video'> = {
  icon: IconMovie,
  resize: 'ratio',
  Insert,
  Inspector,
  Editor,
}
