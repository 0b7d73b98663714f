import { Button, type ButtonProps, Menu, Text } from '@mantine/core'
import {
  type Icon,
  IconCalendarTime,
  IconChevronDown,
  IconCode,
  IconPresentation,
  IconUsersGroup,
  IconWalk,
} from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { MODES, type Mode } from '#schema/live/plan.ts'

const ICONS: Record<Mode, Icon> = {
  managed: IconPresentation,
  timed: IconWalk,
  delayed: IconCalendarTime,
  embed: IconCode,
}

export function ModeItem({
  icon: Glyph,
  name,
  about,
  onClick,
}: {
  icon: Icon
  name: string
  about: string
  onClick(): void
}) {
  return (
    <Menu.Item leftSection={<Glyph size={20} />} aria-label={name} aria-description={about} onClick={onClick}>
      <Text size="sm" fw={600}>
        {name}
      </Text>
      <Text size="xs" c="dimmed">
        {about}
      </Text>
    </Menu.Item>
  )
}

/** The arrow beside a Present button. Its children follow the four modes. */
export function ModeMenu({
  onPick,
  onGroup,
  children,
  ...button
}: ButtonProps & { onPick(mode: Mode): void; onGroup?(): void; children?: ReactNode }) {
  const { t } = useTranslation()
  return (
    <Menu position="bottom-end" width={320}>
      <Menu.Target>
        <Button px={6} ml={1} flex="none" aria-label={t('launch.modes')} {...button}>
          <IconChevronDown size={16} />
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {MODES.map((mode) => (
          <ModeItem
            key={mode}
            icon={ICONS[mode]}
            name={t(`modes.${mode}.name`)}
            about={t(`modes.${mode}.about`)}
            onClick={() => onPick(mode)}
          />
        ))}
        {onGroup && (
          <ModeItem
            icon={IconUsersGroup}
            name={t('launch.forGroup')}
            about={t('launch.forGroupAbout')}
            onClick={onGroup}
          />
        )}
        {children}
      </Menu.Dropdown>
    </Menu>
  )
}
