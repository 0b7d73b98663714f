import { useTranslation } from 'react-i18next'
import { BigButton } from '../../ui/stage/BigButton.tsx'
import { Asked } from '../question/Asked.tsx'
import classes from '../question/phone.module.css'
import type { PhoneProps, PhoneViews } from '../views.ts'
import { SpunWheel } from './SpunWheel.tsx'

function Slide({ view, stage, now, own }: PhoneProps<'wheel'>) {
  const { t } = useTranslation('live')
  const spinButton = (isStill: boolean) => (
    <div className={classes.send}>
      <BigButton disabled={!isStill} onClick={own?.spin}>
        {t('wheel.spin')}
      </BigButton>
    </div>
  )
  return (
    <>
      <Asked view={view} small />
      <SpunWheel {...{ stage, now }} elimination={view.elimination} action={own && spinButton} />
    </>
  )
}

export const wheelPhone: PhoneViews<'wheel'> = { Slide }
