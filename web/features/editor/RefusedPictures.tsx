import { Button } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { WarningBar } from '../../ui/WarningBar.tsx'
import { useWorkbench } from './use-workbench.ts'

/** Stays for as long as the deck shows a picture that only this browser has. */
export function RefusedPictures() {
  const { t } = useTranslation()
  const { opened } = useWorkbench()
  const fault = useStore(opened.store, ({ pictureFault }) => pictureFault)
  return (
    fault && (
      <WarningBar
        action={
          <Button size="compact-sm" variant="default" onClick={opened.retryPictures}>
            {t('retry')}
          </Button>
        }
      >
        {t('picture.notUploaded', { reason: t(`errors.${fault}`) })}
      </WarningBar>
    )
  )
}
