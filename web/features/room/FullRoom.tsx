import { Button } from '@mantine/core'
import { IconUsers } from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { WarningBar } from '../../ui/WarningBar.tsx'
import { usePresenting } from './presenting.ts'

/** The plans open in a new tab: the session goes on, and takes more people once the plan is paid. */
export function FullRoom() {
  const { t } = useTranslation()
  const limit = usePresenting().totals.reachedLimit
  const [dismissedAt, dismiss] = useState<number>()
  return (
    limit !== null &&
    limit !== dismissedAt && (
      <WarningBar
        icon={<IconUsers />}
        withCloseButton
        closeButtonLabel={t('close')}
        onClose={() => dismiss(limit)}
        action={
          <Button component="a" href="/payments/plans" target="_blank" size="compact-sm" variant="default">
            {t('limits.improve')}
          </Button>
        }
      >
        {t('limits.fullRoom', { count: limit })}
      </WarningBar>
    )
  )
}
