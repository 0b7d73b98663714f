import { Avatar, Button, Group, Text, TextInput, VisuallyHidden } from '@mantine/core'
import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconArrowLeft,
  IconCloudCheck,
  IconCloudOff,
  IconCloudUp,
  IconEye,
  IconUsers,
} from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { useStore } from 'zustand'
import { getPresentation } from '#schema/api/presentations.ts'
import { renameDeck } from '#schema/deck/commands.ts'
import type { Deck } from '#schema/deck/deck.ts'
import { can } from '#schema/plans/can.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { useCall } from '../../app/api.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { toast } from '../../ui/toast.ts'
import { ShareDialog } from '../sharing/ShareDialog.tsx'
import type { OpenDeck } from './open-deck.ts'
import { PeerAvatar } from './PeerAvatar.tsx'
import { PresentButton } from './PresentButton.tsx'
import classes from './TopBar.module.css'

const AVATARS_SHOWN = 4
const STATE_ICONS = {
  saved: IconCloudCheck,
  saving: IconCloudUp,
  connecting: IconCloudUp,
  offline: IconCloudOff,
  reading: IconEye,
}

function NameField({ opened, name, writable }: { opened: OpenDeck; name: string; writable: boolean }) {
  const { t } = useTranslation()
  // Kept while typing, because the deck's own name is trimmed and is never empty.
  const [typed, setTyped] = useState<string>()
  return (
    <TextInput
      type="text"
      variant="unstyled"
      classNames={{ root: classes.name, input: classes.nameInput }}
      aria-label={t('editor.name')}
      value={typed ?? name}
      readOnly={!writable}
      maxLength={LIMITS.deckNameLength}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value)
        if (cleanLine(value) !== '') opened.edit((doc) => renameDeck(doc, value))
      }}
      onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      onBlur={() => {
        if (typed !== undefined && cleanLine(typed) === '') toast('warning', t('errors.deck_name_required'))
        setTyped(undefined)
      }}
    />
  )
}

export function TopBar({
  opened,
  deck,
  onSelect,
}: {
  opened: OpenDeck
  deck: Deck
  onSelect(slideId: string): void
}) {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const { save, writable, peers, canUndo, canRedo } = useStore(opened.store)
  const access = useCall(getPresentation, { query: { presentation_id: opened.id } }).data
  const [sharing, setSharing] = useState(false)
  const people = [...new Map(peers.map(({ user }) => [user.id, user])).values()]
  const state = !writable && (save === 'saved' || save === 'saving') ? 'reading' : save
  const StateIcon = STATE_ICONS[state]

  return (
    <header className={classes.bar}>
      <VisuallyHidden component="h1">{deck.name}</VisuallyHidden>
      <Group className={classes.lead} gap="xs" wrap="nowrap">
        <IconButton icon={IconArrowLeft} label={t('editor.back')} onClick={() => navigate('/library')} />
        <NameField opened={opened} name={deck.name} writable={writable} />
        <Text className={classes.state} data-state={state} size="sm" role="status">
          <StateIcon size={18} />
          {t(`editor.save.${state}`)}
        </Text>
      </Group>
      <Group className={classes.actions} gap="xs">
        {writable && (
          <Group gap={0} mr="auto" wrap="nowrap">
            <IconButton
              icon={IconArrowBackUp}
              label={t('editor.undo')}
              className={classes.history}
              disabled={!canUndo}
              onClick={opened.undo}
            />
            <IconButton
              icon={IconArrowForwardUp}
              label={t('editor.redo')}
              className={classes.history}
              disabled={!canRedo}
              onClick={opened.redo}
            />
          </Group>
        )}
        <Avatar.Group visibleFrom="xs">
          {people.slice(0, AVATARS_SHOWN).map((user) => (
            <PeerAvatar key={user.id} user={user} size={34} />
          ))}
          {people.length > AVATARS_SHOWN && <Avatar size={34}>+{people.length - AVATARS_SHOWN}</Avatar>}
        </Avatar.Group>
        <Button
          variant="default"
          classNames={{ section: classes.optionalIcon }}
          leftSection={<IconUsers size={18} />}
          onClick={() => setSharing(true)}
        >
          {t('share.open')}
        </Button>
        {writable && <PresentButton opened={opened} onSelect={onSelect} />}
      </Group>
      {sharing && (
        <ShareDialog
          deckId={opened.id}
          editable={access !== undefined && can(access, 'share')}
          onClose={() => setSharing(false)}
        />
      )}
    </header>
  )
}
