import { Code, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import classes from './ImportDialog.module.css'

export function GiftSample() {
  const { t } = useTranslation()
  return (
    <>
      <Text size="sm">{t('import.about')}</Text>
      <Code block className={classes.sample}>
        {t('import.sample')}
      </Code>
    </>
  )
}
