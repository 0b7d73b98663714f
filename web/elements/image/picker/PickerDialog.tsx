import { Button, Stack, Tabs, Text, ThemeIcon } from '@mantine/core'
import { useMediaQuery } from '@mantine/hooks'
import { IconCamera, IconPhotoUp, IconSparkles, IconUpload, IconWorldSearch } from '@tabler/icons-react'
import { type DragEvent, type MouseEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Dialog } from '../../../ui/Dialog.tsx'
import { choosePictures } from '../insert-pictures.ts'
import { DrawTab } from './DrawTab.tsx'
import classes from './picker.module.css'
import { closePicker, grant, PICKER_TABS, usePicker, type Wish } from './picker-state.ts'
import { SearchTab } from './SearchTab.tsx'

const ICONS = { upload: IconUpload, stock: IconCamera, web: IconWorldSearch, generated: IconSparkles }

/** After a click with the mouse one can type at once. The arrow keys stay on the tabs, and a finger gets no keyboard. */
function focusField({ currentTarget, detail }: MouseEvent): void {
  if (detail === 0 || matchMedia('(hover: none)').matches) return
  const dialog = currentTarget.closest('[role=dialog]')
  requestAnimationFrame(() => dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus())
}

function UploadTab({ wish }: { wish: Wish }) {
  const { t } = useTranslation()
  return (
    <Stack className={classes.drop} gap="xs">
      <ThemeIcon size={56} radius="xl" variant="light" mb="xs">
        <IconPhotoUp size={28} />
      </ThemeIcon>
      <Text className={classes.dropHint} fw={600} size="lg">
        {t(wish.multiple ? 'picker.upload.dropMany' : 'picker.upload.drop')}
      </Text>
      <Text size="sm" c="dimmed">
        {t('picker.upload.formats')}
      </Text>
      <Button
        mt="sm"
        data-autofocus
        onClick={() => choosePictures(wish.multiple, (files) => grant(wish, files))}
      >
        {t('picker.upload.choose')}
      </Button>
    </Stack>
  )
}

export function PickerDialog({ wish }: { wish: Wish }) {
  const { t } = useTranslation()
  const { tab, offered } = usePicker()
  const [firstTab] = useState(tab)
  const [isDragging, setDragging] = useState(false)
  const isNarrow = useMediaQuery('(max-width: 36em)', false, { getInitialValueInEffect: false })
  // A tab that was asked for is shown even if it is off, and then says so.
  const tabs = PICKER_TABS.filter((each) => offered.includes(each) || each === firstTab)

  function dragOver(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    setDragging(true)
  }

  /** A file is taken on any tab. */
  function takeFiles(event: { preventDefault(): void }, { files }: DataTransfer): void {
    setDragging(false)
    if (files.length === 0) return
    event.preventDefault()
    grant(wish, [...files])
  }

  return (
    <Dialog
      title={t('picker.title')}
      size={900}
      fullScreen={isNarrow}
      padding={isNarrow ? 'md' : 'lg'}
      radius={isNarrow ? 0 : 'lg'}
      onClose={closePicker}
    >
      <Tabs
        value={tab}
        keepMounted={false}
        classNames={{ root: classes.tabs, list: classes.list, tab: classes.tab, tabSection: classes.tabIcon }}
        data-dragging={isDragging || undefined}
        onChange={(value) => usePicker.setState({ tab: tabs.find((each) => each === value) ?? tab })}
        onDragOver={dragOver}
        onDragLeave={() => setDragging(false)}
        onDrop={(event) => takeFiles(event, event.dataTransfer)}
        onPaste={(event) =>
          event.clipboardData.types.includes('text/plain') || takeFiles(event, event.clipboardData)
        }
      >
        <Tabs.List>
          {tabs.map((each) => {
            const Glyph = ICONS[each]
            return (
              <Tabs.Tab key={each} value={each} onClick={focusField} leftSection={<Glyph size={18} />}>
                {t(`picker.tabs.${each}`)}
              </Tabs.Tab>
            )
          })}
        </Tabs.List>
        {tabs.map((each) => (
          <Tabs.Panel key={each} value={each} className={classes.panel}>
            {each === 'upload' ? (
              <UploadTab wish={wish} />
            ) : each === 'generated' ? (
              <DrawTab wish={wish} />
            ) : (
              <SearchTab wish={wish} source={each} />
            )}
          </Tabs.Panel>
        ))}
      </Tabs>
    </Dialog>
  )
}
