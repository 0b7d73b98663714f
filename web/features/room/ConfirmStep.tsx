import { useTranslation } from 'react-i18next'
import { isPaced } from '#schema/live/plan.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { usePresenting } from './presenting.ts'

export type FinalStep = 'finish' | 'reopen' | 'revote'

/** Confirms a step of a run that cannot be taken back. */
export function ConfirmStep({ step, onClose }: { step: FinalStep; onClose(): void }) {
  const { t } = useTranslation()
  const { presenter, stage } = usePresenting()
  const isLast = stage.position + 1 >= stage.slideCount
  const ending = isPaced(stage) ? 'pacedText' : isLast ? 'lastText' : 'text'
  const text = step === 'finish' ? t(`room.finish.${ending}`) : t(`room.${step}.text`)
  return (
    <Confirm
      title={t(`room.${step}.title`)}
      text={text}
      action={t(`room.${step}.action`)}
      onConfirm={presenter[step]}
      onClose={onClose}
    />
  )
}
