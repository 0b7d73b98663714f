import { Badge } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import type { Session } from '#schema/api/sessions.ts'

/** A delayed session counts as running from its creation, though nobody can join before its start. */
export function RunningBadge({ mode, date_start }: Pick<Session, 'mode' | 'date_start'>) {
  const { t } = useTranslation()
  const isAhead = mode === 'delayed' && Date.parse(date_start) > Date.now()
  return (
    <Badge variant="dot" color="teal" tt="none">
      {t(isAhead ? 'launch.planned' : 'launch.running')}
    </Badge>
  )
}
