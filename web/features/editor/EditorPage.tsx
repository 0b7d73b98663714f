import { Button } from '@mantine/core'
import { IconCloudOff } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import { useStore } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import { deckIdOf } from '#schema/deck/sync.ts'
import { NotFoundPage } from '../../app/FaultPages.tsx'
import { useUser } from '../../app/guards.tsx'
import { Loading } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { Editor } from './Editor.tsx'
import { RejectedWork } from './RejectedWork.tsx'
import { keepAppOffline } from './sync/offline-app.ts'
import { type OpenDeck, openDeck } from './sync/open-deck.ts'

function MissingDeck() {
  const { t } = useTranslation()
  return <NotFoundPage title={t('errors.deck_not_found')} text={t('editor.missing')} />
}

function DeckScreen({ opened, onReopen }: { opened: OpenDeck; onReopen(): void }) {
  const { t } = useTranslation()
  // The editor watches the deck itself, part by part.
  const { isOffline, rejection, unsent } = useStore(
    opened.store,
    useShallow((state) => ({
      isLoaded: state.deck !== null,
      isOffline: state.save === 'offline',
      rejection: state.rejection,
      unsent: state.rejection && state.unsent,
    })),
  )
  const { deck } = opened.store.getState()
  if (rejection === 'no_access' && !(deck && unsent)) return <MissingDeck />
  if (deck && rejection)
    return <RejectedWork opened={opened} deck={deck} rejection={rejection} onDropped={onReopen} />
  if (deck) return <Editor opened={opened} deck={deck} />
  if (!isOffline) return <Loading page />
  return (
    <Notice page icon={IconCloudOff} title={t('editor.unreachable')} text={t('editor.unreachableText')}>
      <Button component={Link} to="/library" variant="default">
        {t('editor.back')}
      </Button>
    </Notice>
  )
}

export function EditorPage() {
  const { storageKey } = useUser()
  const deckId = deckIdOf(`deck:${useParams().id}`)
  const [opened, setOpened] = useState<OpenDeck>()
  const [attempt, setAttempt] = useState(0)
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt opens the deck without the dropped copy
  useEffect(() => {
    if (!deckId) return
    const deck = openDeck({ storageKey }, deckId)
    setOpened(deck)
    return deck.close
  }, [storageKey, deckId, attempt])

  useEffect(keepAppOffline, [])

  if (!deckId) return <MissingDeck />
  if (opened?.id !== deckId) return <Loading page />
  return <DeckScreen key={deckId} opened={opened} onReopen={() => setAttempt(attempt + 1)} />
}
