import { IconLock } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'

/** Marks what the user's plan does not have. */
export function Lock() {
  const { t } = useTranslation()
  return (
    <IconLock size={16} role="img" aria-label={t('limits.locked')} style={{ verticalAlign: '-0.15em' }} />
  )
}
