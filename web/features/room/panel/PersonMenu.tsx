import { Menu } from '@mantine/core'
import { IconDots } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { TIME_FACTORS } from '#schema/live/extra-time.ts'
import type { HostSeat } from '#schema/live/views/host.ts'
import { IconButton } from '../../../ui/IconButton.tsx'
import { usePresenting } from '../presenting.ts'

/** Extra time shows nowhere but in here, since the panel may be on the projector. */
export function PersonMenu({ seat, name, team, extraTime = 1 }: HostSeat & { seat: number }) {
  const { t } = useTranslation()
  const { presenter, stage, online } = usePresenting()
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <IconButton size="md" icon={IconDots} label={t('lists.actions', { name })} disabled={!online} />
      </Menu.Target>
      <Menu.Dropdown mah="70dvh" style={{ overflowY: 'auto' }}>
        <Menu.Label>{t('extraTime.title')}</Menu.Label>
        {TIME_FACTORS.map((factor) => (
          <Menu.RadioItem
            key={factor}
            value={String(factor)}
            checked={factor === extraTime}
            closeMenuOnClick
            onChange={() => presenter.giveExtraTime(seat, factor)}
          >
            {factor === 1 ? t('extraTime.usual') : t('extraTime.times', { factor })}
          </Menu.RadioItem>
        ))}
        {stage.teams.length > 0 && <Menu.Label>{t('teams.team')}</Menu.Label>}
        {[...stage.teams.entries()].map(([each, label]) => (
          <Menu.RadioItem
            key={each}
            value={`team ${each}`}
            checked={each === team}
            closeMenuOnClick
            onChange={() => presenter.setTeam(seat, each)}
          >
            {label}
          </Menu.RadioItem>
        ))}
      </Menu.Dropdown>
    </Menu>
  )
}
