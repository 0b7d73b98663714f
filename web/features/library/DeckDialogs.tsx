import { Button, Divider, Modal } from '@mantine/core'
import { IconCompass, IconPlus, IconSparkles, IconStack2 } from '@tabler/icons-react'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useLocation } from 'react-router-dom'
import { create } from 'zustand'
import { Notice } from '../../ui/Notice.tsx'
import { openAiDeck } from '../ai/deck/order.ts'
import { CreateDeckForm } from './CreateDeckForm.tsx'
import { ImportButton, OtherWays } from './OtherWays.tsx'

const useDialog = create(() => ({ isOpen: false }))
const close = () => useDialog.setState({ isOpen: false })

export const openCreateDialog = (): void => useDialog.setState({ isOpen: true })

/** The ways to get a new presentation, which the menu and several pages offer. */
export function DeckDialogs() {
  const { t } = useTranslation()
  const { isOpen } = useDialog()
  const { pathname } = useLocation()
  // biome-ignore lint/correctness/useExhaustiveDependencies: the dialog belongs to the page that opened it
  useEffect(() => close, [pathname])
  function generate(): void {
    close()
    openAiDeck()
  }
  return (
    <Modal opened={isOpen} onClose={close} title={t('create.title')}>
      <CreateDeckForm />
      <Divider my="md" label={t('social.or')} />
      <Button variant="default" fullWidth mb="xs" leftSection={<IconSparkles size={18} />} onClick={generate}>
        {t('home.ai.title')}
      </Button>
      <OtherWays onChosen={close} />
    </Modal>
  )
}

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
