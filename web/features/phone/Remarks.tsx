import { useTranslation } from 'react-i18next'
import type { Remarks as Said } from '#schema/live/views/slide.ts'
import { Worded } from '../../ui/Worded.tsx'
import classes from './Remarks.module.css'

/** Under a question's results, on a phone and on the projector. It is sized by the text around it. */
export function Remarks({ explanation, voided }: Said) {
  const { t } = useTranslation('live')
  return (
    <>
      {voided && <p className={classes.voided}>{t('voided')}</p>}
      {explanation && (
        <section className={classes.explanation} aria-label={t('explanation')}>
          <Worded text={explanation} />
        </section>
      )}
    </>
  )
}
