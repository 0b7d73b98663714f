import { useTranslation } from 'react-i18next'
import { isPaced } from '#schema/live/plan.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { usePresenting } from './presenting.ts'

export type Question = 'finish' | 'reopen' | 'revote'

/** Confirms a step of a run that cannot be taken back. */
export function Ask({ question, onClose }: { question: Question; onClose(): void }) {
  const { t } = useTranslation()
  const { presenter, stage } = usePresenting()
  const text =
    question === 'finish' && isPaced(stage) ? t('room.finish.pacedText') : t(`room.${question}.text`)
  return (
    <Confirm
      title={t(`room.${question}.title`)}
      text={text}
      action={t(`room.${question}.action`)}
      onConfirm={presenter[question]}
      onClose={onClose}
    />
  )
}

export function AskToKick({ seat, name, onClose }: { seat: number; name: string; onClose(): void }) {
  const { t } = useTranslation()
  const { presenter } = usePresenting()
  return (
    <Confirm
      title={t('room.kick')}
      text={t('room.kickText', { name })}
      action={t('delete')}
      onConfirm={() => presenter.kick(seat)}
      onClose={onClose}
    />
  )
}
