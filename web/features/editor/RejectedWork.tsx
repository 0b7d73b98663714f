import { Button } from '@mantine/core'
import { IconCopy } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { createPresentation } from '#schema/api/presentations.ts'
import { type Deck, draftsOf } from '#schema/deck/deck.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { call } from '../../app/api.ts'
import { useUser } from '../../app/guards.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { Notice } from '../../ui/Notice.tsx'
import type { Rejection } from './deck-link.ts'
import { dropLocalCopy } from './local-copies.ts'

interface RejectedWorkProps {
  deckId: number
  deck: Deck
  rejection: Rejection
  onDropped(): void
}

/** Edits that the server will never take are offered as a presentation of the user's own. */
export function RejectedWork({ deckId, deck, rejection, onDropped }: RejectedWorkProps) {
  const { t } = useTranslation()
  const user = useUser()
  const navigate = useNavigate()
  const [asking, setAsking] = useState(false)
  const saveCopy = useMutation({
    mutationFn() {
      const name = t('rejected.copyName', { name: deck.name }).slice(0, LIMITS.deckNameLength)
      const slides = draftsOf(deck.slides).slice(0, LIMITS.slidesPerDeck)
      return call(createPresentation, { body: { name, slides, id_category: deck.categoryId } })
    },
    onSuccess({ id }) {
      dropLocalCopy(user, deckId)
      return navigate(`/editor/${id}`)
    },
  })
  return (
    <Notice
      page
      icon={IconCopy}
      title={t('rejected.title')}
      text={`${t(`rejected.${rejection}`)} ${t('rejected.offer')}`}
    >
      <Button loading={saveCopy.isPending} onClick={() => saveCopy.mutate()}>
        {t('rejected.saveCopy')}
      </Button>
      <Button variant="default" onClick={() => setAsking(true)}>
        {t('rejected.discard')}
      </Button>
      {asking && (
        <Confirm
          title={t('rejected.discard')}
          text={t('rejected.discardText')}
          action={t('delete')}
          onClose={() => setAsking(false)}
          onConfirm={() => {
            dropLocalCopy(user, deckId)
            onDropped()
          }}
        />
      )}
    </Notice>
  )
}
