import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import type { User } from '#schema/api/auth.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { OtherWays } from '../../library/OtherWays.tsx'
import { useKept } from '../kept-generations.ts'
import { WithAi } from '../WithAi.tsx'
import { DeckForm } from './DeckForm.tsx'
import { GenerationPopup } from './GenerationPopup.tsx'
import { closeAiDeck, useDeckOrder } from './order.ts'

/** The dialog that orders a presentation, and the popup that follows it, over every page. */
export function AiDeckHost({ user }: { user: User }) {
  const { t } = useTranslation()
  const isOpen = useDeckOrder((order) => order.isOpen)
  const followed = useKept(({ deck }) => deck)
  const { pathname } = useLocation()
  // biome-ignore lint/correctness/useExhaustiveDependencies: the dialog belongs to the page that opened it
  useEffect(() => closeAiDeck, [pathname])
  return (
    <>
      {followed && <GenerationPopup key={followed.id} user={user} {...followed} />}
      {isOpen && (
        <Dialog title={t('home.ai.title')} size={680} onClose={closeAiDeck}>
          <WithAi otherwise={<OtherWays onChosen={closeAiDeck} />}>
            {(settings) => <DeckForm settings={settings} />}
          </WithAi>
        </Dialog>
      )}
    </>
  )
}
