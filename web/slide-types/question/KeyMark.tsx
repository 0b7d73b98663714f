import { useTranslation } from 'react-i18next'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import classes from './phone.module.css'

/** A tick or a cross on one part of an answer. The key's heading already names what is ticked. */
export function KeyMark({ right }: { right: boolean }) {
  const { t } = useTranslation('live')
  return (
    <span className={classes.keyMark} data-right={right || undefined}>
      {right ? <Glyph name="check" /> : <Glyph name="cross" label={t('verdict.wrong')} />}
    </span>
  )
}
