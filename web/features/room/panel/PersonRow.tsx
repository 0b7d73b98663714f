import { Text } from '@mantine/core'
import {
  IconCheck,
  IconEye,
  IconEyeOff,
  IconHandStop,
  IconLockOpen,
  IconMessage,
  IconMessageOff,
  IconUserMinus,
  IconX,
} from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { isPaced } from '#schema/live/plan.ts'
import type { HostSeat } from '#schema/live/views/host.ts'
import { IconButton } from '../../../ui/IconButton.tsx'
import { usePresenting, useRoom } from '../presenting.ts'
import { PersonMenu } from './PersonMenu.tsx'
import classes from './panel.module.css'

export type Person = HostSeat & { seat: number }

export function MuteButton({ seat, name, muted }: Pick<Person, 'seat' | 'name' | 'muted'>) {
  const { t } = useTranslation()
  const { presenter } = usePresenting()
  return (
    <IconButton
      size="md"
      icon={muted ? IconMessageOff : IconMessage}
      label={t(muted ? 'panel.unmute' : 'panel.mute', { name })}
      c={muted ? 'var(--mantine-color-error)' : undefined}
      onClick={() => presenter.mute(seat, !muted)}
    />
  )
}

export function PersonRow({ person, onKick }: { person: Person; onKick(): void }) {
  const { t } = useTranslation()
  const { presenter, stage } = usePresenting()
  const { seat, name, admission, online, hand, released, progress = 0, ownName, aliased, team } = person
  const answered = useRoom(({ answers }) => seat in answers)
  const members = useRoom(({ totals }) => totals?.members)
  const pace =
    progress === stage.slideCount
      ? t('room.hasFinished')
      : t('panel.progress', { progress, slides: stage.slideCount })
  const marks =
    admission === 'admitted'
      ? [
          isPaced(stage) ? pace : answered && t('panel.answered'),
          !online && t(released ? 'panel.released' : 'panel.offline'),
        ]
      : [t(`panel.${admission}`)]
  return (
    <>
      <div className={classes.who}>
        <Text size="sm" fw={600} lh={1.25} truncate c={online ? undefined : 'dimmed'} title={name}>
          {name}
        </Text>
        <Text size="xs" c="dimmed" lh={1.25} truncate>
          {[ownName, stage.teams[team ?? -1], ...marks].filter(Boolean).join(' · ')}
        </Text>
      </div>
      {(admission === 'waiting' || admission === 'declined') && (
        <IconButton
          size="md"
          variant="light"
          color="accent"
          icon={IconCheck}
          label={t('panel.accept', { name })}
          onClick={() => presenter.admit(true, seat)}
        />
      )}
      {admission === 'waiting' && (
        <IconButton
          size="md"
          icon={IconX}
          label={t('panel.decline', { name })}
          onClick={() => presenter.admit(false, seat)}
        />
      )}
      {hand !== undefined && (
        <IconButton
          size="md"
          variant="filled"
          color="accent"
          icon={IconHandStop}
          label={t('panel.lowerHand', { name })}
          onClick={() => presenter.lowerHand(seat)}
        />
      )}
      {members && !released && admission !== 'waiting' && (
        <IconButton
          size="md"
          icon={IconLockOpen}
          label={t('panel.release', { name })}
          onClick={() => presenter.release(seat)}
        />
      )}
      {admission === 'admitted' && aliased !== undefined && (
        <IconButton
          size="md"
          icon={aliased ? IconEye : IconEyeOff}
          label={t(aliased ? 'panel.showName' : 'panel.hideName', { name: ownName ?? name })}
          onClick={() => presenter.hideName(seat, !aliased)}
        />
      )}
      {admission === 'admitted' && (stage.extras.chat || stage.extras.qa) && <MuteButton {...person} />}
      {admission === 'admitted' && <PersonMenu {...person} />}
      {admission === 'admitted' && (
        <IconButton size="md" icon={IconUserMinus} label={t('panel.kick', { name })} onClick={onKick} />
      )}
    </>
  )
}
