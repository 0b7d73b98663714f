import { Badge, Button, Text } from '@mantine/core'
import { IconPlayerPlayFilled, IconStack2 } from '@tabler/icons-react'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { Link, useNavigate } from 'react-router-dom'
import type { Presentation } from '#schema/api/presentations.ts'
import { can } from '#schema/plans/can.ts'
import { useUser } from '../../app/guards.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { SlidePicture } from '../../ui/slide/SlidePicture.tsx'
import { unsentDeckIds } from '../editor/sync/local-copies.ts'
import { ModeMenu } from '../launch/ModeMenu.tsx'
import { useLaunch } from '../launch/use-launch.tsx'
import { NewDeckButtons } from './DeckDialogs.tsx'
import classes from './DeckGrid.module.css'

function DeckCard({ deck, unsent }: { deck: Presentation; unsent: boolean }) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const { launch, isPending, dialog } = useLaunch(deck.id, (slideId) =>
    navigate(`/editor/${deck.id}?slide=${slideId}`),
  )
  return (
    <li className={classes.card}>
      <Link to={`/editor/${deck.id}`} className={classes.link}>
        <SlidePicture scene={deck.cover} />
        <Text fw={600} lineClamp={2} px="sm" pt="sm" lh={1.3}>
          {deck.name}
        </Text>
      </Link>
      <div className={classes.details}>
        <Text size="xs" c="dimmed">
          {t('library.slides', { count: deck.slideCount })} ·{' '}
          {t('date', { value: new Date(deck.last_modified) })}
          {deck.role !== 'owner' && (
            <span className={classes.line}>{t('library.sharedBy', { name: deck.ownerName })}</span>
          )}
        </Text>
        {unsent && (
          <Badge color="yellow" c="var(--mantine-color-text)" variant="light" tt="none">
            {t('library.unsent')}
          </Badge>
        )}
        {can(deck, 'present') && (
          <Button.Group w="100%">
            <Button
              variant="light"
              size="xs"
              flex={1}
              leftSection={<IconPlayerPlayFilled size={14} />}
              aria-label={t('library.presentNamed', { name: deck.name })}
              // A session would freeze the deck without those edits.
              disabled={unsent}
              loading={isPending}
              onClick={() => launch('managed')}
            >
              {t('present')}
            </Button>
            <ModeMenu
              variant="light"
              size="xs"
              aria-label={t('launch.modesOf', { name: deck.name })}
              disabled={unsent}
              onPick={launch}
            />
          </Button.Group>
        )}
      </div>
      {dialog}
    </li>
  )
}

export function DeckGrid({ decks }: { decks: readonly Presentation[] }) {
  const { t } = useTranslation()
  const unsent = unsentDeckIds(useUser())
  // The server has just answered, and the editor is where this list leads: its script loads while the user chooses.
  useEffect(() => void import('../editor/EditorPage.tsx').catch(() => {}), [])
  if (decks.length === 0) {
    return (
      <Notice icon={IconStack2} title={t('library.emptyTitle')} text={t('library.emptyText')}>
        <NewDeckButtons />
      </Notice>
    )
  }
  return (
    <ul className={classes.grid}>
      {decks.map((deck) => (
        <DeckCard key={deck.id} deck={deck} unsent={unsent.includes(deck.id)} />
      ))}
    </ul>
  )
}
