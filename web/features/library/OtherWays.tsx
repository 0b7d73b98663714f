import { Button, Group } from '@mantine/core'
import { IconCompass, IconFileImport } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { openImport } from '../import/runs.ts'
import { useOpenFolder } from './use-open-folder.ts'

export function ImportButton({ px, onChosen }: { px?: string; onChosen?(): void }) {
  const { t } = useTranslation()
  const folderId = useOpenFolder()
  function open(): void {
    onChosen?.()
    openImport({ folderId })
  }
  return (
    <Button variant="default" px={px} leftSection={<IconFileImport size={18} />} onClick={open}>
      {t('import.open')}
    </Button>
  )
}

/** The ways to a new presentation that every server has, besides a blank one. */
export function OtherWays({ onChosen }: { onChosen(): void }) {
  const { t } = useTranslation()
  return (
    <Group gap="xs" grow preventGrowOverflow={false}>
      <Button
        component={Link}
        to="/overview"
        variant="default"
        px="xs"
        leftSection={<IconCompass size={18} />}
        onClick={onChosen}
      >
        {t('library.takeReady')}
      </Button>
      <ImportButton px="xs" onChosen={onChosen} />
    </Group>
  )
}
