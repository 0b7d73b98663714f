import { Button } from '@mantine/core'
import { IconCloudOff } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useParams } from 'react-router-dom'
import { useStore } from 'zustand'
import { deckIdOf } from '#schema/deck/sync.ts'
import { NotFoundPage } from '../../app/FaultPages.tsx'
import { useUser } from '../../app/guards.tsx'
import { Loading, Notice } from '../../ui/Notice.tsx'
import { Editor } from './Editor.tsx'
import { type OpenDeck, openDeck } from './open-deck.ts'
import { RejectedWork } from './RejectedWork.tsx'

function MissingDeck() {
  const { t } = useTranslation()
  return <NotFoundPage title={t('errors.deck_not_found')} text={t('editor.missing')} />
}

function DeckScreen({ opened, onReopen }: { opened: OpenDeck; onReopen(): void }) {
  const { t } = useTranslation()
  const { deck, save, rejection, unsent } = useStore(opened.store)
  if (rejection === 'no_access' && !(deck && unsent)) return <MissingDeck />
  if (deck && rejection)
    return <RejectedWork deckId={opened.id} deck={deck} rejection={rejection} onDropped={onReopen} />
  if (deck) return <Editor opened={opened} deck={deck} />
  if (save !== 'offline') return <Loading page />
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

  if (!deckId) return <MissingDeck />
  if (opened?.id !== deckId) return <Loading page />
  return <DeckScreen key={deckId} opened={opened} onReopen={() => setAttempt(attempt + 1)} />
}
