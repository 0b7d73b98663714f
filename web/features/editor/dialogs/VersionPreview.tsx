import { Button, Group, Text } from '@mantine/core'
import { IconRestore } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { fromBase64 } from 'lib0/buffer'
import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import * as Y from 'yjs'
import { getVersion, saveVersion, type Version } from '#schema/api/versions.ts'
import { restoreDeck } from '#schema/deck/commands/restore.ts'
import { readDeck } from '#schema/deck/read.ts'
import { designOf, sceneOf } from '#schema/deck/scene.ts'
import { call, useCall } from '../../../app/api.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import { SlidePicture } from '../../../ui/slide/SlidePicture.tsx'
import { toast } from '../../../ui/toast.ts'
import { useWorkbench } from '../use-workbench.ts'
import classes from './HistoryDialog.module.css'

function Content({ update, onRestored }: { update: string; onRestored(): void }) {
  const { t } = useTranslation()
  const { opened } = useWorkbench()
  const { earlier, slides } = useMemo(() => {
    const doc = new Y.Doc()
    Y.applyUpdate(doc, fromBase64(update))
    const deck = readDeck(doc)
    return {
      earlier: doc,
      slides: deck.slides.map((slide) => ({ slide, scene: sceneOf(designOf(deck), slide) })),
    }
  }, [update])

  const restore = useMutation({
    async mutationFn() {
      // The undo history ends with the tab, and this version does not.
      await opened.whenSaved()
      await call(saveVersion, { body: { presentation_id: opened.id, kind: 'restore' } })
      opened.step((doc) => restoreDeck(doc, earlier))
    },
    onSuccess() {
      toast('success', t('history.restored'))
      onRestored()
    },
  })

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol className={classes.slides} aria-label={t('history.slides')} tabIndex={0}>
        {slides.map(({ slide, scene }, at) => (
          <li key={slide.id}>
            <div className={classes.slide}>
              <SlidePicture scene={scene} />
            </div>
            <Text size="xs" c="dimmed" mt={4} truncate>
              {at + 1}. {slide.title || t(`slideTypes.${slide.type}.name`)}
            </Text>
          </li>
        ))}
      </ol>
      <Group justify="flex-end" gap="sm">
        <Text size="xs" c="dimmed" flex="1 1 12rem">
          {t('history.restoreAbout')}
        </Text>
        <Button
          leftSection={<IconRestore size={18} />}
          loading={restore.isPending}
          onClick={() => restore.mutate()}
        >
          {t('history.restore')}
        </Button>
      </Group>
    </>
  )
}

export function VersionPreview({ version, onRestored }: { version: Version; onRestored(): void }) {
  const query = useCall(getVersion, {
    query: { presentation_id: useWorkbench().opened.id, version_id: version.id },
  })
  return <Loaded query={query}>{({ update }) => <Content update={update} onRestored={onRestored} />}</Loaded>
}
