import { Box, Group, Kbd, Text, Title } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { Dialog } from '../../../ui/Dialog.tsx'
import { keyNames } from './keys.ts'
import { ACTION_GROUPS, ACTIONS, type ActionId } from './registry.ts'

const GROUPS = ['general', 'slides', 'elements', 'text'] as const
const GESTURES = [
  ['select', 'shift'],
  ['straight', 'shift'],
  ['free', 'mod'],
  ['copy', 'alt'],
  ['zoom', 'mod'],
] as const

function Row({ name, keys }: { name: string; keys: string[] }) {
  return (
    <Group justify="space-between" wrap="nowrap" py={3}>
      <Text size="sm">{name}</Text>
      <Group gap={3} wrap="nowrap">
        {keys.map((key) => (
          <Kbd key={key} size="sm">
            {key}
          </Kbd>
        ))}
      </Group>
    </Group>
  )
}

function Part({ title, rows }: { title: string; rows: Parameters<typeof Row>[0][] }) {
  return (
    <Box component="section" pb="md" style={{ breakInside: 'avoid' }}>
      <Title order={3} size="h5" mb={4}>
        {title}
      </Title>
      {rows.map((row) => (
        <Row key={row.name} {...row} />
      ))}
    </Box>
  )
}

export function ShortcutSheet({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  const rowsOf = (id: ActionId) => {
    const keys = ACTIONS[id].keys?.slice(0, id === 'nudge' ? 4 : 1).flatMap(keyNames)
    return keys ? [{ name: t(`actions.${id}`), keys }] : []
  }
  return (
    <Dialog onClose={onClose} title={t('actions.shortcuts')} size="72rem">
      <Text size="sm" c="dimmed" mb="md">
        {t('shortcuts.anyLayout')}
      </Text>
      <Box style={{ columns: '18rem', columnGap: 'var(--space-6)' }} tabIndex={0}>
        {GROUPS.map((group) => (
          <Part
            key={group}
            title={t(`shortcuts.groups.${group}`)}
            rows={(Object.keys(ACTION_GROUPS[group]) as ActionId[]).flatMap(rowsOf)}
          />
        ))}
        <Part
          title={t('shortcuts.groups.mouse')}
          rows={GESTURES.map(([name, key]) => ({ name: t(`shortcuts.mouse.${name}`), keys: keyNames(key) }))}
        />
      </Box>
    </Dialog>
  )
}
