import { Alert, Anchor } from '@mantine/core'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { refetchAll } from '../../app/api.ts'
import { useUser } from '../../app/guards.tsx'
import { unsentDeckIds } from './sync/local-copies.ts'

/** Sends one deck's edits, and shows something only if the server will not take them. */
function UnsentDeck({ deckId }: { deckId: number }) {
  const { t } = useTranslation()
  const { storageKey } = useUser()
  const [rejectedName, setRejectedName] = useState<string>()
  useEffect(() => {
    const opening = import('./sync/open-deck.ts').then(({ openDeck }) => {
      const opened = openDeck({ storageKey }, deckId)
      const unsubscribe = opened.store.subscribe(({ unsent, rejection, deck }) => {
        if (rejection) setRejectedName(deck?.name)
        if (unsent) return
        unsubscribe()
        opened.close()
        void refetchAll()
      })
      return opened.close
    })
    // Where the script cannot be fetched, the edits wait for the next visit.
    const closing = opening.catch(() => undefined)
    return () => void closing.then((close) => close?.())
  }, [storageKey, deckId])

  return (
    rejectedName !== undefined && (
      <Alert color="yellow" mb="lg">
        {t('rejected.title')}:{' '}
        <Anchor component={Link} to={`/editor/${deckId}`} inherit c="inherit" underline="always">
          {rejectedName}
        </Anchor>
      </Alert>
    )
  )
}

/** Edits that were made offline go to the server on return, even if their editor is not opened again. */
export function UnsentWork() {
  const user = useUser()
  const [deckIds] = useState(() => unsentDeckIds(user))
  return deckIds.map((deckId) => <UnsentDeck key={deckId} deckId={deckId} />)
}
