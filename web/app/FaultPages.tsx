import { Button } from '@mantine/core'
import { IconAlertTriangle, IconMapQuestion } from '@tabler/icons-react'
import type { ComponentProps } from 'react'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import { type ErrorCode, hasCode } from '#schema/api/errors.ts'
import { Loaded } from '../ui/Loaded.tsx'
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

type Back = { to: string; label: string }

/** Inside the layout, for a thing that is not there. */
export function Missing({ title, back }: { title: string; back: Back }) {
  const { t } = useTranslation()
  usePageTitle(title)
  return (
    <Notice icon={IconMapQuestion} title={title} text={t('notFound.gone')}>
      <Button component={Link} to={back.to} variant="default">
        {back.label}
      </Button>
    </Notice>
  )
}

/** As `Loaded`, for the one thing that a page is about. */
export function Found<Data>({
  missing,
  back,
  ...loaded
}: ComponentProps<typeof Loaded<Data>> & { missing: ErrorCode; back: Back }) {
  const { t } = useTranslation()
  const { error } = loaded.query
  // An address whose id is no number is refused as invalid.
  const isMissing = hasCode(error, missing) || hasCode(error, 'invalid_request')
  return isMissing ? <Missing title={t(`errors.${missing}`)} back={back} /> : <Loaded {...loaded} />
}

export function CrashPage() {
  const { t } = useTranslation()
  return (
    <Notice page icon={IconAlertTriangle} title={t('crash.title')} text={t('crash.text')}>
      <Button onClick={() => location.reload()}>{t('crash.action')}</Button>
    </Notice>
  )
}
