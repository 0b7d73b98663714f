import { Button, Modal } from '@mantine/core'
import { IconFileImport, IconPlus } from '@tabler/icons-react'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { create } from 'zustand'
import { ImportDialog } from '../import/ImportDialog.tsx'
import { CreateDeckForm } from './CreateDeckForm.tsx'

type DeckDialog = 'create' | 'import'

const useDialog = create<{ open: DeckDialog | null }>(() => ({ open: null }))
const close = () => useDialog.setState({ open: null })

export const openDeckDialog = (open: DeckDialog): void => useDialog.setState({ open })

/** The two ways to get a new presentation, which the menu and several pages offer. */
export function DeckDialogs() {
  const { t } = useTranslation()
  const { open } = useDialog()
  useEffect(() => close, [])
  return (
    <>
      <Modal opened={open === 'create'} onClose={close} title={t('create.title')}>
        <CreateDeckForm />
      </Modal>
      {open === 'import' && <ImportDialog onClose={close} />}
    </>
  )
}

export function NewDeckButtons() {
  const { t } = useTranslation()
  return (
    <>
      <Button leftSection={<IconPlus size={18} />} onClick={() => openDeckDialog('create')}>
        {t('create.open')}
      </Button>
      <Button
        variant="default"
        leftSection={<IconFileImport size={18} />}
        onClick={() => openDeckDialog('import')}
      >
        {t('import.open')}
      </Button>
    </>
  )
}
