import { Stack, Switch, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { EXTRAS } from '#schema/live/events.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { usePresenting, useRoom } from './presenting.ts'

/** Switches what the room can do besides answering, without a restart. */
export function AudienceDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  const { presenter, stage, online } = usePresenting()
  const isOver = useRoom(({ finished }) => finished)
  return (
    <Dialog title={t('room.audience')} onClose={onClose}>
      <Stack>
        {EXTRAS.map((extra) => (
          <Switch
            key={extra}
            label={t(`deckSettings.switches.${extra}.name`)}
            description={t(`deckSettings.switches.${extra}.about`)}
            checked={stage.extras[extra]}
            disabled={!online || (isOver && extra !== 'qa')}
            onChange={({ currentTarget }) => presenter.setExtra(extra, currentTarget.checked)}
          />
        ))}
        <Text size="sm" c="dimmed">
          {t('room.audienceAbout')}
        </Text>
      </Stack>
    </Dialog>
  )
}
