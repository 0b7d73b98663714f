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
import { PublicNote } from '../plans/PublicNote.tsx'
import { newDecksArePublic } from '../plans/use-limits.ts'
import type { Rejection } from './sync/deck-link.ts'
import { dropLocalCopy } from './sync/local-copies.ts'
import type { OpenDeck } from './sync/open-deck.ts'

interface RejectedWorkProps {
  opened: OpenDeck
  deck: Deck
  rejection: Rejection
  onDropped(): void
}

/** Edits that the server will never take are offered as a presentation of the user's own. */
export function RejectedWork({ opened, deck, rejection, onDropped }: RejectedWorkProps) {
  const { t } = useTranslation()
  const user = useUser()
  const navigate = useNavigate()
  const [asking, setAsking] = useState(false)
  const saveCopy = useMutation({
    async mutationFn() {
      await opened.sendPictures()
      const { theme, settings, sections } = deck
      const name = t('rejected.copyName', { name: deck.name }).slice(0, LIMITS.deckNameLength)
      const slides = draftsOf(deck.slides).slice(0, LIMITS.slidesPerDeck)
      return call(createPresentation, {
        body: {
          name,
          slides,
          theme,
          settings,
          sections: [...sections],
          id_category: deck.categoryId,
          visible: newDecksArePublic(),
        },
      })
    },
    onSuccess({ id }) {
      dropLocalCopy(user, opened.id)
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
      <PublicNote of="copy" />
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
            dropLocalCopy(user, opened.id)
            onDropped()
          }}
        />
      )}
    </Notice>
  )
}
