import { Button } from '@mantine/core'
import { IconAlertTriangle, IconMapQuestion } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { Notice } from '../ui/Notice.tsx'
import { usePageTitle } from '../ui/use-page-title.ts'

/** Also stands for a presentation or a session that is missing, under its own `title` and `text`. */
export function NotFoundPage({ title, text }: { title?: string; text?: string }) {
  const { t } = useTranslation()
  usePageTitle(title ?? t('notFound.title'))
  return (
    <Notice
      page
      icon={IconMapQuestion}
      title={title ?? t('notFound.title')}
      text={text ?? t('notFound.text')}
    >
      <Button component={Link} to="/">
        {t('toHome')}
      </Button>
    </Notice>
  )
}

export function CrashPage() {
  const { t } = useTranslation()
  return (
    <Notice page icon={IconAlertTriangle} title={t('crash.title')} text={t('crash.text')}>
      <Button onClick={() => location.reload()}>{t('crash.action')}</Button>
    </Notice>
  )
}
