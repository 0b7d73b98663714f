import { Button, SegmentedControl, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { setProps } from '#schema/deck/commands/elements.ts'
import type { CommonProps } from '#schema/elements/element-props.ts'
import { safeUrl } from '#schema/elements/link.ts'
import { formatOf } from '../../../elements/text/format.ts'
import { linkSelection } from '../../../elements/text/link.ts'
import { Choice } from '../../../ui/Choice.tsx'
import { Dialog } from '../../../ui/Dialog.tsx'
import { DialogFooter } from '../../../ui/DialogFooter.tsx'
import { useDeck, useWorkbench } from '../use-workbench.ts'

type Link = CommonProps['link']

/** Links the selected words of a text that is being edited, or else the selected elements. */
export function LinkDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const slides = useDeck((deck) => deck.slides)
  const editor = bench.view.getState().textEditor
  // The dialog's own return of the focus would put the caret at the text's start, and lose the selection.
  useEffect(() => () => (editor && !editor.isDestroyed ? editor.view.focus() : undefined), [editor])
  const [present] = useState((): Link => {
    const url = formatOf(bench)?.link
    return editor ? (url ? { url } : null) : (bench.selected()[0]?.link ?? null)
  })
  const slideIds = slides.map(({ id }) => id)
  const target = present && 'slide' in present ? slideIds.find((id) => id === present.slide) : undefined
  const form = useForm({
    initialValues: {
      to: target ? 'slide' : 'url',
      url: present && 'url' in present ? present.url : '',
      slide: target ?? slideIds[0] ?? '',
    },
    validate: { url: (url, { to }) => (to === 'slide' || safeUrl(url) ? null : t('link.invalid')) },
  })

  function save(link: Link): void {
    onClose()
    bench.opened.step((doc) =>
      editor
        ? linkSelection(editor, link && 'url' in link ? link.url : null)
        : setProps(doc, bench.selection(), { link }),
    )
  }

  function nameOf(id: string): string {
    const index = slideIds.indexOf(id)
    const slide = slides[index]
    return `${index + 1}. ${slide?.title.slice(0, 60) || t(`slideTypes.${slide?.type ?? 'unknown'}.name`)}`
  }

  return (
    <Dialog onClose={onClose} title={t('link.title')}>
      <form
        noValidate
        onSubmit={form.onSubmit(({ to, url, slide }) =>
          save(to === 'slide' ? { slide } : { url: safeUrl(url) ?? '' }),
        )}
      >
        <Stack>
          {!editor && (
            <SegmentedControl
              data={(['url', 'slide'] as const).map((value) => ({ value, label: t(`link.to.${value}`) }))}
              {...form.getInputProps('to')}
            />
          )}
          {form.values.to === 'url' ? (
            <TextInput
              label={t('link.address')}
              placeholder="example.org"
              inputMode="url"
              autoCapitalize="none"
              data-autofocus
              {...form.getInputProps('url')}
            />
          ) : (
            <Choice
              label={t('link.slide')}
              values={slideIds}
              value={form.values.slide}
              nameOf={nameOf}
              onChange={(id) => form.setFieldValue('slide', id)}
            />
          )}
          <DialogFooter>
            {present && (
              <Button variant="default" onClick={() => save(null)}>
                {t('link.remove')}
              </Button>
            )}
            <Button type="submit">{t('save')}</Button>
          </DialogFooter>
        </Stack>
      </form>
    </Dialog>
  )
}
