import { useTranslation } from 'react-i18next'
import mark from '../favicon.svg'
import classes from './Logo.module.css'

export function Logo() {
  const { t } = useTranslation('live')
  return (
    <span className={classes.logo}>
      <img src={mark} alt="" />
      {t('product')}
    </span>
  )
}
