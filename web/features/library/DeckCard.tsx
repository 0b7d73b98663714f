import { Badge } from '@mantine/core'
import { type ReactNode, useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import type { Presentation } from '#schema/api/presentations.ts'
import { can } from '#schema/plans/can.ts'
import { useUser } from '../../app/guards.tsx'
import { Card } from '../../ui/Cards.tsx'
import { SlidePicture } from '../../ui/slide/SlidePicture.tsx'
import { unsentDeckIds } from '../editor/sync/local-copies.ts'
import { LaunchButton } from '../launch/LaunchButton.tsx'

interface DeckCardProps {
  deck: Presentation
  /** It is launched for this group. */
  groupId?: number
  tick?: ReactNode
  menu?: ReactNode
}

export function DeckCard({ deck, groupId, ...card }: DeckCardProps) {
  const { t } = useTranslation()
  const unsent = unsentDeckIds(useUser()).includes(deck.id)
  // The server has just answered, and the editor is where a card leads: its script loads while the user chooses.
  useEffect(() => void import('../editor/EditorPage.tsx').catch(() => {}), [])
  const details = (
    <>
      {t('library.slides', { count: deck.slideCount })} · {t('date', { value: new Date(deck.last_modified) })}
      {(deck.role !== 'owner' || deck.visible) && <br />}
      {deck.role !== 'owner'
        ? t('library.sharedBy', { name: deck.ownerName })
        : deck.visible && t('library.public')}
    </>
  )
  return (
    <Card
      {...card}
      name={deck.name}
      open={`/editor/${deck.id}`}
      picture={<SlidePicture scene={deck.cover} />}
      details={details}
    >
      {unsent && (
        <Badge
          color="yellow"
          c="var(--mantine-color-text)"
          variant="light"
          tt="none"
          radius="sm"
          h="auto"
          styles={{ label: { whiteSpace: 'normal' } }}
        >
          {t('library.unsent')}
        </Badge>
      )}
      {/* A session would freeze the deck without the unsent edits. */}
      {can(deck, 'present') && (
        <LaunchButton deck={deck.id} name={deck.name} groupId={groupId} disabled={unsent} />
      )}
    </Card>
  )
}
