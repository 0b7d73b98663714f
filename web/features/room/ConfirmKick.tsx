import { useTranslation } from 'react-i18next'
import { Confirm } from '../../ui/Confirm.tsx'
import { usePresenting } from './presenting.ts'

export function ConfirmKick({ seat, name, onClose }: { seat: number; name: string; onClose(): void }) {
  const { t } = useTranslation()
  const { presenter } = usePresenting()
  return (
    <Confirm
      title={t('room.kick')}
      text={t('room.kickText', { name })}
      action={t('room.kickAction')}
      onConfirm={() => presenter.kick(seat)}
      onClose={onClose}
    />
  )
}
