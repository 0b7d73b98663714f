import { Button, Group, Menu, Text, TextInput, VisuallyHidden } from '@mantine/core'
import {
  IconArrowLeft,
  IconCloudCheck,
  IconCloudOff,
  IconCloudUp,
  IconDots,
  IconDownload,
  IconEye,
  IconFileImport,
  IconHistory,
  IconKeyboard,
  IconPresentation,
  IconSettings,
  IconUsers,
} from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { useStore } from 'zustand'
import { renameDeck } from '#schema/deck/commands/deck.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { toast } from '../../ui/toast.ts'
import { usePageTitle } from '../../ui/use-page-title.ts'
import { CommentsButton } from './comments/CommentCounts.tsx'
import { openImportInto } from './EditorImport.tsx'
import { PeerAvatars } from './PeerAvatars.tsx'
import { PresentButton } from './PresentButton.tsx'
import classes from './TopBar.module.css'
import { useDeck, useWorkbench, useWritable } from './use-workbench.ts'

const STATE_ICONS = {
  saved: IconCloudCheck,
  saving: IconCloudUp,
  connecting: IconCloudUp,
  offline: IconCloudOff,
  reading: IconEye,
}

const DIALOGS = [
  { dialog: 'preview', icon: IconPresentation, label: 'actions.preview' },
  { dialog: 'history', icon: IconHistory, label: 'history.title', forEditors: true },
  { dialog: 'export', icon: IconDownload, label: 'export.open' },
  { dialog: 'settings', icon: IconSettings, label: 'deckSettings.title' },
  { dialog: 'shortcuts', icon: IconKeyboard, label: 'actions.shortcuts' },
] as const

function NameField() {
  const { t } = useTranslation()
  const { opened } = useWorkbench()
  const name = useDeck((deck) => deck.name)
  usePageTitle(name)
  // Kept while typing, because the deck's own name is trimmed and is never empty.
  const [typed, setTyped] = useState<string>()
  return (
    <>
      <VisuallyHidden component="h1">{name}</VisuallyHidden>
      <TextInput
        type="text"
        variant="unstyled"
        classNames={{ root: classes.name, input: classes.nameInput }}
        aria-label={t('editor.name')}
        value={typed ?? name}
        readOnly={!useWritable()}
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
    </>
  )
}

function SaveState() {
  const { t } = useTranslation()
  const state = useStore(useWorkbench().opened.store, ({ save, writable }) =>
    !writable && (save === 'saved' || save === 'saving') ? 'reading' : save,
  )
  const StateIcon = STATE_ICONS[state]
  return (
    <Text className={classes.state} data-state={state} size="sm" role="status">
      <StateIcon size={18} />
      {t(`editor.save.${state}`)}
    </Text>
  )
}

export function TopBar() {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const bench = useWorkbench()
  const { view } = bench
  const writable = useWritable()
  const dialogs = DIALOGS.filter((each) => writable || !('forEditors' in each))
  return (
    <header className={classes.bar}>
      <Group className={classes.lead} gap="xs" wrap="nowrap">
        <IconButton icon={IconArrowLeft} label={t('editor.back')} onClick={() => navigate('/library')} />
        <NameField />
        <SaveState />
      </Group>
      <Group className={classes.actions} gap="xs" wrap="nowrap">
        <PeerAvatars size={32} shown={4} className={classes.people} />
        <CommentsButton />
        <Group gap={0} wrap="nowrap" visibleFrom="xs">
          {writable && (
            <Button
              variant="subtle"
              color="gray"
              c="var(--mantine-color-text)"
              fw={500}
              px="xs"
              leftSection={<IconFileImport size={20} />}
              onClick={() => openImportInto(bench)}
            >
              {t('import.short')}
            </Button>
          )}
          {dialogs.map(({ dialog, icon, label }) => (
            <IconButton key={dialog} icon={icon} label={t(label)} onClick={() => view.setState({ dialog })} />
          ))}
        </Group>
        <Menu>
          <Menu.Target>
            <IconButton icon={IconDots} label={t('menu.open')} hiddenFrom="xs" mr="auto" />
          </Menu.Target>
          <Menu.Dropdown>
            {writable && (
              <Menu.Item leftSection={<IconFileImport size={18} />} onClick={() => openImportInto(bench)}>
                {t('import.short')}
              </Menu.Item>
            )}
            {dialogs.map(({ dialog, icon: Glyph, label }) => (
              <Menu.Item
                key={dialog}
                leftSection={<Glyph size={18} />}
                onClick={() => view.setState({ dialog })}
              >
                {t(label)}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
        <Button
          variant="default"
          classNames={{ root: classes.share, section: classes.optionalIcon, label: classes.shareLabel }}
          aria-label={t('share.open')}
          leftSection={<IconUsers size={18} />}
          onClick={() => view.setState({ dialog: 'share' })}
        >
          {t('share.open')}
        </Button>
        {writable && <PresentButton />}
      </Group>
    </header>
  )
}
