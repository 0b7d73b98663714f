import { Button, Divider } from '@mantine/core'
import { IconSparkles } from '@tabler/icons-react'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import { create } from 'zustand'
import { Dialog } from '../../ui/Dialog.tsx'
import { openAiDeck } from '../ai/deck/order.ts'
import { CreateDeckForm } from './CreateDeckForm.tsx'
import { OtherWays } from './OtherWays.tsx'

const useDialog = create(() => ({ isOpen: false }))
const close = () => useDialog.setState({ isOpen: false })

export const openCreateDialog = (): void => useDialog.setState({ isOpen: true })

/** The ways to a new presentation. The menu and several pages open it. */
export function CreateDeckDialog() {
  const { t } = useTranslation()
  const { isOpen } = useDialog()
  const { pathname } = useLocation()
  // biome-ignore lint/correctness/useExhaustiveDependencies: the dialog belongs to the page that opened it
  useEffect(() => close, [pathname])
  function generate(): void {
    close()
    openAiDeck()
  }
  if (!isOpen) return null
  return (
    <Dialog onClose={close} title={t('create.title')}>
      <CreateDeckForm />
      <Divider my="md" label={t('social.or')} />
      <Button variant="default" fullWidth mb="xs" leftSection={<IconSparkles size={18} />} onClick={generate}>
        {t('home.ai.title')}
      </Button>
      <OtherWays onChosen={close} />
    </Dialog>
  )
}
