import { Button } from '@mantine/core'
import { IconCompass, IconPlus, IconStack2 } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { Notice } from '../../ui/Notice.tsx'
import { openCreateDialog } from './CreateDeckDialog.tsx'
import { ImportButton } from './OtherWays.tsx'

export function NewDeckButtons() {
  const { t } = useTranslation()
  return (
    <>
      <Button leftSection={<IconPlus size={18} />} onClick={openCreateDialog}>
        {t('create.open')}
      </Button>
      <ImportButton />
    </>
  )
}

export function NoDecks() {
  const { t } = useTranslation()
  return (
    <Notice icon={IconStack2} title={t('library.emptyTitle')} text={t('library.emptyText')}>
      <NewDeckButtons />
      <Button component={Link} to="/overview" variant="default" leftSection={<IconCompass size={18} />}>
        {t('library.takeReady')}
      </Button>
    </Notice>
  )
}
