import { Portal, Text, ThemeIcon } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { IconBan, IconFileImport } from '@tabler/icons-react'
import { useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { toast } from '../../ui/toast.ts'
import { newDecksArePublic } from '../plans/use-limits.ts'
import { importFile } from './follow-import.ts'
import classes from './Import.module.css'
import { isImportShown, type Target } from './runs.ts'

interface ImportDropProps {
  target?: Target
  /** Why nothing can be imported here now. */
  refusal?: string
  /** The files that the page has a use of its own for. */
  leave?(file: { type: string }): boolean
}

/** Imports a file that is dropped anywhere on the page. */
export function ImportDrop({ target = {}, refusal, leave }: ImportDropProps) {
  const { t } = useTranslation()
  const [isOver, setOver] = useState(false)
  const drag = useRef({ isFromPage: false, over: null as EventTarget | null })

  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files')
  const isWelcome = () =>
    !drag.current.isFromPage && (isImportShown() || !document.querySelector('[aria-modal=true]'))

  // A picture that is dragged within the page counts as a file too.
  useWindowEvent('dragstart', ({ defaultPrevented }) => {
    drag.current.isFromPage = !defaultPrevented
  })
  useWindowEvent('dragend', () => {
    drag.current.isFromPage = false
  })
  useWindowEvent('dragenter', (event) => {
    drag.current.over = event.target
  })
  useWindowEvent('dragover', (event) => {
    if (!hasFiles(event)) return
    // Otherwise the browser opens the file in place of the page.
    event.preventDefault()
    drag.current.over = event.target
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file')
    // Safari tells nothing of the files until they are dropped.
    const isLeft = leave !== undefined && items.every(leave)
    setOver(isWelcome() && !isImportShown() && !isLeft)
  })
  // The next element is entered before the last is left.
  useWindowEvent('dragleave', (event) => event.target === drag.current.over && setOver(false))
  useWindowEvent('drop', (event) => {
    setOver(false)
    const isTaken = event.defaultPrevented
    if (!hasFiles(event)) return
    event.preventDefault()
    const [file, ...others] = [...(event.dataTransfer?.files ?? [])].filter((each) => !leave?.(each))
    if (!file || isTaken || !isWelcome()) return
    if (refusal) return toast('warning', refusal)
    if (others.length > 0) toast('warning', t('import.drop.several', { name: file.name }))
    importFile(file, target)
  })

  const Glyph = refusal ? IconBan : IconFileImport
  const place = target.presentationId ? 'append' : target.folderId ? 'folder' : 'create'
  return (
    isOver && (
      <Portal>
        <div className={classes.overlay} data-refused={refusal ? '' : undefined}>
          <ThemeIcon size={72} radius="50%" color={refusal ? 'gray' : undefined}>
            <Glyph size={36} />
          </ThemeIcon>
          <Text size="xl" fw={700} maw={520}>
            {refusal ?? t('import.drop.title')}
          </Text>
          {!refusal && <Text>{t(`import.drop.${place}`)}</Text>}
          {!refusal && place !== 'append' && newDecksArePublic() && (
            <Text fw={600}>{t('limits.willBePublic.deck')}</Text>
          )}
        </div>
      </Portal>
    )
  )
}
