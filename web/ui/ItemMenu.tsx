import { ActionIcon, Menu } from '@mantine/core'
import { type Icon, IconDots } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'

export interface ItemAction {
  icon: Icon
  label: string
  danger?: boolean
  run(): void
}

/** What can be done with one item of a list. An action that does not apply is given as `false`. */
export function ItemMenu({ name, actions }: { name: string; actions: (ItemAction | false)[] }) {
  const { t } = useTranslation()
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" flex="none" aria-label={t('lists.actions', { name })}>
          <IconDots size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {actions
          .filter((action) => action !== false)
          .map(({ icon: Glyph, label, danger, run }) => (
            <Menu.Item
              key={label}
              leftSection={<Glyph size={18} />}
              c={danger ? 'var(--mantine-color-error)' : undefined}
              onClick={run}
            >
              {label}
            </Menu.Item>
          ))}
      </Menu.Dropdown>
    </Menu>
  )
}
